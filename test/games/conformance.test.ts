import fc from 'fast-check';
import * as v from 'valibot';
import {describe, expect, test} from 'vitest';
import {IllegalArgumentException} from '../../source/core/errors.js';
import {levels} from '../../source/core/levels.js';
import {decide, reduce} from '../../source/core/reducer.js';
import {publicPartOf} from '../../source/core/standing.js';
import {cardTexts} from '../../source/games/uno/model/decks/card-texts.js';
import {twoSidedCard} from '../../source/games/uno/model/decks/flip.js';
import {turned} from '../../source/games/uno/model/hand.js';
import {moveWords} from '../../source/games/uno/model/move.js';
import {pick, seededRandom, shuffle} from '../../source/utils/random.js';
import {isLongRun} from '../support/long-run.js';
import {cardsIn, playable, playThrough, WHOLE_DECKS} from '../support/random-games.js';
import {anyMove, anySetup, definitions, ultimate, uno} from '../support/tables.js';

/** One round of No Mercy for places asks the hard bot for a minute of searching, on a core of its own. */
const SEARCHED_GAMES_MS = 600_000;

/** The short run plays the first quarter of the long run's set-ups. */
const forAnySetup = (game, runs, play) =>
	fc.assert(
		fc.asyncProperty(anySetup(game), setup => play(playable(setup))),
		{numRuns: isLongRun ? runs : Math.ceil(runs / 4), seed: 7},
	);

/** Every seat's view, and any cards that no view shows. */
const everything = (game, state, names) =>
	JSON.stringify([
		...names.map((_, seat) => game.view(state, seat)),
		state.piles?.pile.map(card => `${card} ${card.backFace}`),
	]);

const offers = [
	...cardTexts,
	...moveWords,
	'RED',
	'TEAL',
	'RED 7 swap 1',
	'RED 7 swap 99',
	'0 0',
	'1 1',
	'2 2',
	'9 9',
	'-1 0',
	'',
	'nonsense',
];

describe.each(definitions)('$id', game => {
	test('there is always a move until the end, and each listed move is accepted', () =>
		forAnySetup(game, 60, setup =>
			playThrough(game, setup, ({state, view, random, steps}) => {
				expect(view.moves.length > 0).toBe(view.standing.turn !== undefined);
				expect(view.standing).toEqual(publicPartOf(game.standing(state)));
				expect(new Set(view.moves).size).toBe(view.moves.length);
				for (const move of steps < 150 ? view.moves : [])
					expect(decide(game, state, view.standing.turn, move, random).length).toBeGreaterThan(0);
			}),
		));

	test('a move that is not listed is refused, and that changes nothing', () =>
		forAnySetup(game, 25, setup =>
			playThrough(game, setup, ({state, view, random, steps}) => {
				if (steps > 80 && view.standing.turn !== undefined) return;
				const before = everything(game, state, setup.names);
				for (let tries = 0; tries < 4; tries++) {
					const move = pick(offers, random);
					if (view.moves.includes(move) || view.misplays?.some(face => move.startsWith(face))) continue;
					expect(() => game.perform(state, view.standing.turn ?? 0, move, random)).toThrow(IllegalArgumentException);
				}
				expect(everything(game, state, setup.names)).toBe(before);
			}),
		));

	test('out of turn, just what is listed is accepted, and a call leaves the turn as it was', () =>
		forAnySetup(game, 20, setup =>
			playThrough(game, setup, ({state, view, random, steps}) => {
				const {turn, others, race} = game.standing(state);
				if (turn === undefined || steps > 80) return;
				const views = setup.names.map((_, seat) => game.view(state, seat));
				expect(others).toEqual([...views.keys()].filter(seat => views[seat].interruptions.length > 0));
				expect([others.includes(turn), others.length > 0 && !race]).toEqual([false, false]);
				for (const seat of others) {
					const {interruptions} = views[seat];
					expect([...interruptions, undefined]).toContain(game.react(pick(levels, random), views[seat], random));
					for (const move of interruptions) {
						const next = game.view(reduce(game, state, decide(game, state, seat, move, random)), turn);
						if (game.calls.includes(move)) expect([next.standing.turn, next.phase]).toEqual([turn, view.phase]);
					}
				}
				const seat = pick(
					[...views.keys()].filter(each => each !== turn),
					random,
				);
				const move = pick(pick([offers, view.moves, [...(views[seat].hand ?? []), 'uno', 'catch']], random), random);
				if (views[seat].interruptions.includes(move)) return;
				expect(() => game.perform(state, seat, move, random)).toThrow(IllegalArgumentException);
				expect(JSON.stringify(game.view(state, seat))).toBe(JSON.stringify(views[seat]));
			}),
		));

	test('every line of the story has a cue, and the outcome has every seat once', () =>
		forAnySetup(game, 20, setup =>
			playThrough(game, setup, ({state, events}) => {
				expect(game.tell(events, setup.names).filter(({cue}) => !cue)).toEqual([]);
				const {outcome} = game.standing(state);
				if (outcome) expect(outcome.flat().sort((one, other) => one - other)).toEqual([...setup.names.keys()]);
			}),
		));

	test('folding the stored events equals live play, and leaves its input alone', () =>
		forAnySetup(game, 25, setup => {
			let folded = game.create(setup.names, setup.rules);
			let seated = [...setup.names];
			let before = everything(game, folded, seated);
			return playThrough(game, setup, ({state, view, events, steps}) => {
				const stored = JSON.parse(JSON.stringify(events)).map(event => v.parse(game.eventSchema, event));
				const next = reduce(game, folded, stored);
				if (before) expect(everything(game, folded, seated)).toBe(before);
				seated = [...setup.names];
				// A view grows with its round, so the short run compares a long game only at intervals and at its end.
				const isCompared = isLongRun || steps < 200 || steps % 20 === 0 || view.standing.turn === undefined;
				[folded, before] = [next, isCompared && everything(game, next, setup.names)];
				if (before) expect(before).toBe(everything(game, state, setup.names));
			});
		}));

	test.each(levels)(
		'%s bots finish their games with legal moves only',
		level =>
			forAnySetup(game, level === 'hard' ? 4 : 40, setup => {
				const choose = async (moves, random, view) => {
					// Its hard bot takes seconds for each game, so the short run asks it for a sample of the moves.
					if (!isLongRun && game === ultimate && level === 'hard' && random() > 0.03) return anyMove(moves, random);
					// Searching is slow, so hard takes one seat, and plays one round.
					const move = await game.think(level === 'hard' && view.standing.turn > 0 ? 'normal' : level, view, random);
					expect(moves).toContain(move);
					return move;
				};
				const rules = level === 'hard' && 'target' in setup.rules ? {...setup.rules, target: 0} : setup.rules;
				return playThrough(game, {...setup, rules}, () => {}, choose);
			}),
		SEARCHED_GAMES_MS,
	);
});

describe('UNO', () => {
	test('always has all its cards, and only a played wild has a colour', () =>
		forAnySetup(uno, 60, setup =>
			playThrough(uno, setup, ({state}) => expect(cardsIn(state)).toBe(WHOLE_DECKS[setup.rules.deck])),
		));

	/**
	 * The same game for one seat, with every face that it cannot see dealt anew, in the past as well. In Flip those are
	 * the backs of its own cards too. The faces that the whole table has seen in a hand stay there.
	 */
	function rearranged(state, seat, random) {
		const twin = uno.clone(state);
		const hands = twin.players.map((player, holder) => {
			const shown = (state.shown[holder] ?? []).map(String);
			const isShown = card => shown.includes(card.face) && shown.splice(shown.indexOf(card.face), 1).length > 0;
			return player.hand.exchange([]).map(card => ({
				face: card,
				back: card.backFace,
				seesFace: holder === seat || (seat !== undefined && isShown(card)),
				seesBack: holder !== seat && seat !== undefined,
			}));
		});
		const pile = twin.piles.pile.map((card, depth) => ({face: card, back: card.backFace, seesBack: depth === 0}));
		for (const [part, isSeen] of [
			['face', 'seesFace'],
			['back', 'seesBack'],
		]) {
			const hidden = [...hands.flat(), ...pile].filter(card => !card[isSeen]);
			const parts = hidden.map(card => card[part]);
			shuffle(parts, random);
			for (const card of hidden) card[part] = parts.pop();
		}
		const printed = ({face, back}) => {
			if (!back) return face;
			return state.side === 'light' ? twoSidedCard(face.face, back.face) : turned(twoSidedCard(back.face, face.face));
		};
		for (const [holder, hand] of hands.entries()) for (const card of hand) twin.players[holder].draw(printed(card));
		twin.piles.arrange(pile.map(printed));
		if (twin.phase.kind === 'drawn' && twin.actualPlayer !== seat)
			twin.phase = {kind: 'drawn', face: twin.players[twin.actualPlayer].hand.cards[0].face};
		if (twin.phase.suspect)
			twin.phase = {...twin.phase, suspect: {...twin.phase.suspect, bluff: !twin.phase.suspect.bluff, hand: []}};
		const disguisedHistory = history =>
			history && {event: disguised(history.event, seat), before: disguisedHistory(history.before)};
		return {...twin, history: disguisedHistory(state.history)};
	}

	function disguised(event, seat) {
		if (event.type === 'shuffled') return {...event, pile: [], backs: []};
		if (event.type === 'penaltyRaised') return {...event, suspect: undefined};
		if (event.type === 'challenged' && event.seat !== seat) return {...event, suspect: {...event.suspect, hand: []}};
		const isHidden =
			['taken', 'offered'].includes(event.type) || (['dealt', 'drew'].includes(event.type) && event.seat !== seat);
		return isHidden ? {...event, card: 'GREEN 0'} : event;
	}

	test("rearranging the hidden cards changes neither a seat's view, nor its story, nor whether there is a race", () =>
		forAnySetup(uno, 30, setup =>
			playThrough(uno, setup, ({state, view, events, random, steps}) => {
				if ('hands' in view.phase || steps > 100) return;
				// One more than there are seats, for a spectator.
				const seat = [...setup.names.keys()][Math.floor(random() * (setup.names.length + 1))];
				const twin = rearranged(state, seat, random);
				expect(uno.view(twin, seat)).toEqual(uno.view(state, seat));
				expect(uno.standing(twin).race).toBe(uno.standing(state).race);
				expect(
					uno.tell(
						events.map(event => disguised(event, undefined)),
						setup.names,
					),
				).toEqual(uno.tell(events, setup.names));
			}),
		));

	test.each(levels)("rearranging the hidden cards never changes a seeded %s bot's move", level =>
		forAnySetup(uno, 6, setup =>
			playThrough(uno, setup, async ({state, view, random, steps}) => {
				if ('hands' in view.phase || steps > (level === 'hard' ? 4 : 100)) return;
				const twin = uno.view(rearranged(state, view.standing.turn, random), view.standing.turn);
				expect(await uno.think(level, twin, seededRandom(steps))).toBe(
					await uno.think(level, view, seededRandom(steps)),
				);
			}),
		),
	);
});
