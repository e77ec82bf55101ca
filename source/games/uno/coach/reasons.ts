import {type Message, msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import {countFollowing, countStrong, isShutByKnown} from '../bot/deck-terms.js';
import {rate} from '../bot/heuristic.js';
import {OpponentModel} from '../bot/opponent-model.js';
import type {Situation} from '../bot/situation.js';
import {type MoveWeights, weightsFor} from '../bot/weights.js';
import {colorWord} from '../messages/pieces.js';
import {colorNameOf} from '../model/cards.js';
import {type ColorName, colorCalled} from '../model/color.js';
import type {Move, Play} from '../model/move.js';
import {ReverseTakeFourCard} from '../model/special-cards/reverse-take-four.js';
import {handGiver} from '../rules/house/seven-zero.js';
import {moveMessage} from '../text/move-message.js';

interface ReasonContext {
	readonly situation: Situation;
	readonly names: readonly string[];
	/** A tip speaks to the player, and a review about them. */
	readonly isTip: boolean;
}

/** One thing that speaks for a move. */
interface Factor {
	readonly sentence: (move: Message) => Message;
	/** The part of a move's rating that comes from factors of this kind. */
	readonly contribution: (move: Move) => number;
}

/**
 * Why a move was preferred to the others, which come best first. It names one factor, which is as much as a child
 * takes in. A factor is named only if the heuristic's own terms for it put the move ahead of one of them. Where none
 * does, the play-outs alone have chosen.
 */
export function reasonFor(chosen: Move, others: readonly Move[], context: ReasonContext): Message | undefined {
	const {situation, names, isTip} = context;
	const move = moveMessage(chosen, names);
	const isPlay = chosen.kind === 'play';
	if (isPlay && situation.hand.length === 1) return msg('uno.reason.lastCard', {move, isTip});

	const plays = others.filter(other => !['draw', 'pass', 'accept'].includes(other.kind));
	for (const other of plays) {
		const [first] = factorsFor(chosen, other, context)
			.map(factor => ({...factor, lead: factor.contribution(chosen) - factor.contribution(other)}))
			.filter(({lead}) => lead > 0)
			.sort((one, another) => another.lead - one.lead);
		if (first) return first.sentence(move);
	}
	const [holding] = others;
	if (!isPlay || plays.length > 0 || !holding || rate(situation, chosen) <= rate(situation, holding)) return undefined;
	return holding.kind === 'accept'
		? msg('uno.reason.stacks', {move, name: itemAt(names, situation.next)})
		: msg('uno.reason.sheds', {move});
}

function factorsFor(move: Move, other: Move, context: ReasonContext): Factor[] {
	const {situation, isTip} = context;
	const factors: Factor[] = [];
	if (other.kind === 'play' && other.color && !(move.kind === 'play' && move.color)) {
		const {role, name: symbol} = other.card.cardKind;
		factors.push({
			sentence: move =>
				role === 'wild'
					? msg('uno.factor.keepsWild', {move, isTip})
					: msg('uno.factor.keepsPenalty', {move, isTip, symbol}),
			contribution: contributionOf(situation, 'wild', 'takeFour'),
		});
	}
	if (move.kind === 'color' && situation.facing === 'roulette')
		factors.push({sentence: move => msg('uno.factor.comesSoon', {move}), contribution: each => rate(situation, each)});
	else if (move.kind === 'color')
		factors.push(followers(move.color, heldOf(situation, move.color), isTip, each => rate(situation, each)));
	if (move.kind !== 'play') return factors;
	const giver = handGiver(move, situation);
	// The hand is about to go, so nothing else that could be said of it would be true.
	if (giver !== undefined) return tradeFactors(giver, situation);
	return [...factors, ...colorFactors(move, context), ...attackFactors(move, context), ...deckFactors(move, context)];
}

/** The rating is a sum of weighted terms, so the part that some of them make is what it loses without them. */
function contributionOf(situation: Situation, ...terms: (keyof MoveWeights)[]): Factor['contribution'] {
	const without = {
		...weightsFor(situation.rules, situation.playing).move,
		...Object.fromEntries(terms.map(term => [term, 0])),
	};
	return move => rate(situation, move) - rate(situation, move, without);
}

const heldOf = ({hand}: Situation, color: ColorName): number => hand.filter(card => colorNameOf(card) === color).length;

function followers(color: ColorName, count: number, isTip: boolean, contribution: Factor['contribution']): Factor {
	const held = {color: colorWord(color), count, isTip};
	return {
		sentence: move => msg('uno.factor.follows', {move, ...held}),
		contribution,
	};
}

function colorFactors({card, color: named}: Play, {situation, names, isTip}: ReasonContext): Factor[] {
	const {role} = card.cardKind;
	const color = colorNameOf(card);
	// After these, the colour says nothing about what can be played next.
	if (!color || role === 'flip' || role === 'discard') return [];
	const left = heldOf(situation, color) - (named ? 0 : 1);
	const factors: Factor[] = [];
	if (left > 0) {
		factors.push(followers(color, left, isTip, contributionOf(situation, 'keptColor', 'namedColor')));
	} else if (!named) {
		const shed = {color: colorWord(color), isTip};
		factors.push({
			sentence: move => msg('uno.factor.sheds', {move, ...shed}),
			contribution: contributionOf(situation, 'lastOfColor'),
		});
	}

	const {next, opponents, handSizes} = situation;
	// After any other card, it may be somebody else who has to follow.
	const isNextToFollow = role === 'wild' || role === 'number';
	if (isNextToFollow && opponents.lackingColor(next, colorCalled(color)) > 0) {
		const unaware = {...situation, opponents: OpponentModel.none(handSizes.length)};
		const terms = ['colorShut', 'namedColorShut', 'colorShutInDanger'] as const;
		const lacked = {color: colorWord(color), name: itemAt(names, next)};
		factors.push({
			sentence: move => msg('uno.factor.leaves', {move, ...lacked}),
			contribution: move => contributionOf(situation, ...terms)(move) - contributionOf(unaware, ...terms)(move),
		});
	}
	return factors;
}

function attackFactors({card}: Play, {situation, names}: ReasonContext): Factor[] {
	const {next, handSizes, playing, rules} = situation;
	const {role} = card.cardKind;
	const skips =
		role === 'skip' || role === 'again' || (role === 'reverse' && playing === 2 && rules.twoPlayerReverse === 'skip');
	// A Reverse +4 hits somebody else than the next player.
	const hits = ['penalty', 'wildPenalty', 'roulette'].includes(role) && !(card instanceof ReverseTakeFourCard);
	if (!skips && !hits) return [];
	const id = skips ? 'uno.factor.skips' : 'uno.factor.hits';
	const count = itemAt(handSizes, next);
	const target = {name: itemAt(names, next), count, isClose: count <= 2};
	const contribution = contributionOf(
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
	return [{sentence: move => msg(id, {move, ...target}), contribution}];
}

function deckFactors({card}: Play, {situation, names, isTip}: ReasonContext): Factor[] {
	const name = itemAt(names, situation.next);
	const {role} = card.cardKind;
	const factors: Factor[] = [];
	const add = (sentence: Factor['sentence'], ...terms: (keyof MoveWeights)[]): unknown =>
		factors.push({sentence, contribution: contributionOf(situation, ...terms)});
	const count = situation.hand.filter(held => held.getColor() === card.getColor()).length;
	if (role === 'discard' && count > 1)
		add(move => msg('uno.factor.discards', {move, count}), 'discardPerCard', 'discardShare');
	if (role === 'flip' && countStrong(situation.backs()) === 0)
		add(move => msg('uno.factor.flips', {move, name}), 'flip', 'flipBacks', 'flipKnown');
	if (isShutByKnown(situation, card))
		add(move => msg('uno.factor.knownShut', {move, name, isTip}), 'knownShut', 'knownFits');
	if (countFollowing(situation, card) > 0) {
		factors.push({
			sentence: move => msg('uno.factor.followed', {move, number: card.orderNum()}),
			contribution: move =>
				rate(situation, move) - rate({...situation, rules: {...situation.rules, several: false}}, move),
		});
	}
	return factors;
}

function tradeFactors(giver: number, situation: Situation): Factor[] {
	const [count, received] = [situation.hand.length - 1, itemAt(situation.handSizes, giver)];
	if (received >= count || giver === situation.teammate) return [];
	const even = {...situation, handSizes: situation.handSizes.with(giver, count)};
	return [
		{
			sentence: move => msg('uno.factor.trades', {move, count, received}),
			contribution: move => rate(situation, move) - rate(even, move),
		},
	];
}
