import {itemAt} from '../../../utils/lists.js';
import {counted} from '../../../utils/text.js';
import {rate} from '../bot/heuristic.js';
import {OpponentModel} from '../bot/opponent-model.js';
import type {Outlook} from '../bot/outlook.js';
import {type MoveWeights, weightsFor} from '../bot/weights.js';
import {NumberCard, ReverseCard, SkipCard, TakeFourCard, TakeTwoCard} from '../model/cards.js';
import type {Color} from '../model/color.js';
import {type Play, parseMove} from '../model/move.js';

/** What is left of 80 columns beside the longest name of a move. */
const LONGEST = 56;

interface Setting {
	readonly outlook: Outlook;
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
	const {outlook, names, whose} = setting;
	const isPlay = parseMove(move).kind === 'play';
	if (isPlay && outlook.hand.length === 1) return `plays ${whose} last card`;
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
	if (!isPlay || plays.length > 0 || !holding || rate(outlook, move) <= rate(outlook, holding)) return undefined;
	return holding === 'accept' ? `passes the penalty on to ${names[outlook.next]}` : 'gets rid of a card';
}

function pointsFor(text: string, otherText: string, setting: Setting): Point[] {
	const {outlook, whose} = setting;
	const [move, other] = [parseMove(text), parseMove(otherText)];
	const points: Point[] = [];
	if (other.kind === 'play' && other.color && !(move.kind === 'play' && move.color)) {
		const wild = other.card instanceof TakeFourCard ? '+4' : 'wild';
		points.push({text: `keeps ${whose} ${wild}`, partOf: owedTo(outlook, 'wild', 'takeFour')});
	}
	if (move.kind === 'color') {
		points.push({text: followers(move.color, heldOf(outlook, move.color)), partOf: each => rate(outlook, each)});
	}
	if (move.kind !== 'play') return points;
	const giver = outlook.rules.sevenZero && move.card.orderNum() === 0 ? outlook.previous : move.partner;
	// The hand is about to go, so nothing else that could be said of it would be true.
	if (giver !== undefined) return tradePoints(giver, setting);
	return [...points, ...colorPoints(move, setting), ...attackPoints(move, setting)];
}

/** The rating is a sum of weighted terms, so the part that some of them make is what it loses without them. */
function owedTo(outlook: Outlook, ...terms: (keyof MoveWeights)[]): Point['partOf'] {
	const without = {...weightsFor(outlook.playing).move, ...Object.fromEntries(terms.map(term => [term, 0]))};
	return move => rate(outlook, move) - rate(outlook, move, without);
}

const heldOf = ({hand}: Outlook, color: Color): number => hand.filter(card => card.getColor() === color).length;

const followers = (color: Color, count: number): string =>
	`has ${counted(count, `${color.toLowerCase()} card`)} to follow`;

function colorPoints({card, color: named}: Play, {outlook, names, whose}: Setting): Point[] {
	const color = card.getColor() as Color;
	const word = color.toLowerCase();
	const left = heldOf(outlook, color) - (named ? 0 : 1);
	const points: Point[] = [];
	if (left > 0) points.push({text: followers(color, left), partOf: owedTo(outlook, 'keptColor', 'namedColor')});
	else if (!named) points.push({text: `sheds ${whose} last ${word} card`, partOf: owedTo(outlook, 'lastOfColor')});

	const {next, hunches, handSizes} = outlook;
	// After any other card, it may be somebody else who has to follow.
	if (hunches.lackingColor(next, color) > 0 && (named ? !(card instanceof TakeFourCard) : card instanceof NumberCard)) {
		const unaware = {...outlook, hunches: OpponentModel.none(handSizes.length)};
		const terms = ['colorShut', 'namedColorShut', 'colorShutInDanger'] as const;
		points.push({
			text: `leaves ${word}, which ${names[next]} has drawn on`,
			sequel: `${names[next]} has drawn on ${word}`,
			partOf: move => owedTo(outlook, ...terms)(move) - owedTo(unaware, ...terms)(move),
		});
	}
	return points;
}

function attackPoints({card}: Play, {outlook, names}: Setting): Point[] {
	const {next, handSizes, playing, rules} = outlook;
	const size = itemAt(handSizes, next);
	const target = `${names[next]}${size <= 2 ? `, who has ${counted(size, 'card')}` : ''}`;
	const skips =
		card instanceof SkipCard || (card instanceof ReverseCard && playing === 2 && rules.twoPlayerReverse === 'skip');
	const partOf = owedTo(
		outlook,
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

function tradePoints(giver: number, {outlook}: Setting): Point[] {
	const [given, got] = [outlook.hand.length - 1, itemAt(outlook.handSizes, giver)];
	if (got >= given || giver === outlook.teammate) return [];
	const plain = {...outlook, handSizes: outlook.handSizes.map((size, seat) => (seat === giver ? given : size))};
	return [
		{text: `trades ${counted(given, 'card')} for ${got}`, partOf: move => rate(outlook, move) - rate(plain, move)},
	];
}
