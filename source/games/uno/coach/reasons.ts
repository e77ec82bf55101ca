import {itemAt} from '../../../utils/lists.js';
import {counted} from '../../../utils/text.js';
import {rate} from '../bot/heuristic.js';
import {OpponentModel} from '../bot/opponent-model.js';
import type {Situation} from '../bot/situation.js';
import {type MoveWeights, weightsFor} from '../bot/weights.js';
import {NumberCard, ReverseCard, SkipCard, TakeFourCard, TakeTwoCard} from '../model/cards.js';
import type {Color} from '../model/color.js';
import {type Play, parseMove} from '../model/move.js';

/** What is left of 80 columns beside the longest name of a move. */
const LONGEST = 56;

interface Setting {
	readonly situation: Situation;
	readonly names: readonly string[];
	/** A tip speaks to the player, and a review about them. */
	readonly whose: 'your' | 'the';
}

/** A fact about a move, and the part of a move's rating that is owed to facts of its kind. */
interface Point {
	readonly text: string;
	/** How it reads after another point, if not the same. */
	readonly sequel?: string;
	readonly partOf: (move: string) => number;
}

/**
 * Why a move was preferred to the others, which come best first. A point is made only if the heuristic's own terms
 * for it put the move ahead of one of them. Where none does, the play-outs alone have chosen.
 */
export function reasonFor(move: string, others: readonly string[], setting: Setting): string | undefined {
	const {situation, names, whose} = setting;
	const isPlay = parseMove(move).kind === 'play';
	if (isPlay && situation.hand.length === 1) return `plays ${whose} last card`;
	const plays = others.filter(other => !['draw', 'pass', 'accept'].includes(other));
	for (const other of plays) {
		const [first, second] = pointsFor(move, other, setting)
			.map(point => ({...point, lead: point.partOf(move) - point.partOf(other)}))
			.filter(({lead}) => lead > 0)
			.sort((one, another) => another.lead - one.lead);
		if (!first) continue;
		// The name of a swap has a player's name in it, which leaves room for one point.
		const both = second && !move.includes('swap') && `${first.text}, and ${second.sequel ?? second.text}`;
		return both && both.length <= LONGEST ? both : first.text;
	}
	const [holding] = others;
	if (!isPlay || plays.length > 0 || !holding || rate(situation, move) <= rate(situation, holding)) return undefined;
	return holding === 'accept' ? `passes the penalty on to ${names[situation.next]}` : 'gets rid of a card';
}

function pointsFor(text: string, otherText: string, setting: Setting): Point[] {
	const {situation, whose} = setting;
	const [move, other] = [parseMove(text), parseMove(otherText)];
	const points: Point[] = [];
	if (other.kind === 'play' && other.color && !(move.kind === 'play' && move.color)) {
		const wild = other.card instanceof TakeFourCard ? '+4' : 'wild';
		points.push({text: `keeps ${whose} ${wild}`, partOf: contributionOf(situation, 'wild', 'takeFour')});
	}
	if (move.kind === 'color') {
		points.push({text: followers(move.color, heldOf(situation, move.color)), partOf: each => rate(situation, each)});
	}
	if (move.kind !== 'play') return points;
	const giver = situation.rules.sevenZero && move.card.orderNum() === 0 ? situation.previous : move.partner;
	// The hand is about to go, so nothing else that could be said of it would be true.
	if (giver !== undefined) return tradePoints(giver, setting);
	return [...points, ...colorPoints(move, setting), ...attackPoints(move, setting)];
}

/** The rating is a sum of weighted terms, so the part that some of them make is what it loses without them. */
function contributionOf(situation: Situation, ...terms: (keyof MoveWeights)[]): Point['partOf'] {
	const without = {...weightsFor(situation.playing).move, ...Object.fromEntries(terms.map(term => [term, 0]))};
	return move => rate(situation, move) - rate(situation, move, without);
}

const heldOf = ({hand}: Situation, color: Color): number => hand.filter(card => card.getColor() === color).length;

const followers = (color: Color, count: number): string =>
	`has ${counted(count, `${color.toLowerCase()} card`)} to follow`;

function colorPoints({card, color: named}: Play, {situation, names, whose}: Setting): Point[] {
	const color = card.getColor() as Color;
	const word = color.toLowerCase();
	const left = heldOf(situation, color) - (named ? 0 : 1);
	const points: Point[] = [];
	if (left > 0)
		points.push({text: followers(color, left), partOf: contributionOf(situation, 'keptColor', 'namedColor')});
	else if (!named)
		points.push({text: `sheds ${whose} last ${word} card`, partOf: contributionOf(situation, 'lastOfColor')});

	const {next, opponents, handSizes} = situation;
	// After any other card, it may be somebody else who has to follow.
	if (
		opponents.lackingColor(next, color) > 0 &&
		(named ? !(card instanceof TakeFourCard) : card instanceof NumberCard)
	) {
		const unaware = {...situation, opponents: OpponentModel.none(handSizes.length)};
		const terms = ['colorShut', 'namedColorShut', 'colorShutInDanger'] as const;
		points.push({
			text: `leaves ${word}, which ${names[next]} has drawn on`,
			sequel: `${names[next]} has drawn on ${word}`,
			partOf: move => contributionOf(situation, ...terms)(move) - contributionOf(unaware, ...terms)(move),
		});
	}
	return points;
}

function attackPoints({card}: Play, {situation, names}: Setting): Point[] {
	const {next, handSizes, playing, rules} = situation;
	const size = itemAt(handSizes, next);
	const target = `${names[next]}${size <= 2 ? `, who has ${counted(size, 'card')}` : ''}`;
	const skips =
		card instanceof SkipCard || (card instanceof ReverseCard && playing === 2 && rules.twoPlayerReverse === 'skip');
	const partOf = contributionOf(
		situation,
		'action',
		'actionPerCard',
		'actionInDanger',
		'actionFollowed',
		'takeTwo',
		'takeTwoPerCard',
		'takeTwoInDanger',
		'takeFourInDanger',
	);
	if (skips) return [{text: `skips ${target}`, partOf}];
	return card instanceof TakeTwoCard || card instanceof TakeFourCard ? [{text: `hits ${target}`, partOf}] : [];
}

function tradePoints(giver: number, {situation}: Setting): Point[] {
	const [given, got] = [situation.hand.length - 1, itemAt(situation.handSizes, giver)];
	if (got >= given || giver === situation.teammate) return [];
	const plain = {...situation, handSizes: situation.handSizes.map((size, seat) => (seat === giver ? given : size))};
	return [
		{text: `trades ${counted(given, 'card')} for ${got}`, partOf: move => rate(situation, move) - rate(plain, move)},
	];
}
