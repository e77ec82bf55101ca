import {expect, test} from 'vitest';
import {situationFrom} from '../../../source/games/uno/bot/situation.js';
import {unoCoach as coach} from '../../../source/games/uno/coach/index.js';
import {reasonFor} from '../../../source/games/uno/coach/reasons.js';
import {parseMove} from '../../../source/games/uno/model/move.js';
import {unoNarrator} from '../../../source/games/uno/text/narrator.js';
import {Game, unoBot, unoPresets} from '../../../source/index.js';
import {english} from '../../../source/messages/translate.js';
import {pick, seededRandom, shuffle} from '../../../source/utils/random.js';
import {isLongRun} from '../../support/long-run.js';
import {after, fullView, given} from '../../support/uno.js';
import {adviceInEnglish, appraisalInEnglish} from '../coaching.js';

const names = [...'ABCDEFGHIJ'].map(letter => letter.repeat(12));
const tipFor = game => coach.advise(fullView(game), ['Ann', 'Robo', 'Cy'], seededRandom('tip')).then(adviceInEnglish);
const appraised = (game, move) =>
	coach.appraise(fullView(game), move, ['Ann', 'Robo', 'Cy'], seededRandom('review')).then(appraisalInEnglish);

/** Checks a reason against the view and the draws that the test saw, with nothing of the coach's. */
function expectTrue(advice, view, draws) {
	const {move, reason: sentence} = adviceInEnglish(advice);
	const spelling = english(unoNarrator.spell(move, names));
	expect(sentence).toContain(spelling);
	const reason = sentence.replace(spelling, 'MOVE');
	expect(view.moves).toContain(move);
	expect(`Tip: ${sentence}`.length).toBeLessThanOrEqual(80);
	const {hand, handSizes, next, previous, rules, phase} = view;
	const color = /RED|GREEN|BLUE|YELLOW/.exec(move)?.[0];
	const isWild = /Wild|\+4/.test(move);
	const isPlay = color !== undefined && move !== color;
	const left = hand.filter(face => face.startsWith(color)).length - Number(isPlay && !isWild);
	const [word, rival, size] = [color?.toLowerCase(), names[next], handSizes[next]];
	const giver = /swap (\d)/.exec(move)?.[1] ?? (rules.sevenZero && move.endsWith(' 0') ? previous : undefined);
	const keeps = giver === undefined;
	const claims = [
		['MOVE is all that you can do now', view.moves.length === 1],
		[`MOVE now: ${names[view.exposed]} forgot to call UNO, and must draw 2`, move === 'catch'],
		['MOVE comes first, so that nobody can catch you', move === 'uno'],
		[
			'MOVE is safer: if the \\+4 is fair, a challenge costs 2 more cards',
			move === 'accept' && view.moves.includes('challenge'),
		],
		[
			`MOVE is worth a try: ${names[previous]} has ${handSizes[previous]} cards, and may have \\w+`,
			move === 'challenge',
		],
		['MOVE is (your|the) last card', isPlay && hand.length === 1],
		['MOVE fits, and that is one card gone', isPlay],
		[`MOVE passes the extra cards on to ${rival}`, isPlay && phase.kind === 'penalty'],
		['MOVE saves (your|the) wild for later', keeps && !isWild && hand.includes('Wild')],
		['MOVE saves (your|the) \\+4 for later', keeps && !isWild && hand.includes('+4')],
		[`MOVE leaves (you )?${left} ${word} cards? to play later`, keeps && left > 0],
		[`MOVE gets rid of (your|the) last ${word} card`, keeps && !isWild && left === 0],
		[`MOVE is good, since ${rival} may have no ${word} cards`, draws.has(`${next} ${color}`)],
		[
			`MOVE makes ${rival} miss a turn(, with only ${size} cards? left)?`,
			/skip/.test(move) || (/reverse/.test(move) && next === previous && rules.twoPlayerReverse === 'skip'),
		],
		[`MOVE sends more cards to ${rival}(, who has only ${size})?`, /\+[24]/.test(move)],
		[`MOVE trades ${hand.length - 1} cards? for only ${handSizes[giver]}`, handSizes[giver] < hand.length - 1],
		[
			'MOVE (looks like your best chance|looks about as good as anything else|would probably have gone better)',
			view.moves.length > 1,
		],
	];
	if (claims.some(([text, holds]) => holds && new RegExp(`^${text}\\.$`).test(reason))) return;
	expect.fail(`"${sentence}" is not true of ${JSON.stringify({...view, sightings: []})}`);
}

const kinds = new Set();

test.each([
	['simple', 2, {}],
	['official', 3, {target: 60}],
	['party', 10, {handSize: 3}],
	['party', 4, {mode: 'teams', jumpIn: true, takeFour: 'challenge', stacking: 'same'}],
	['simple', 4, {mode: 'places', handSize: 3, forcePlay: true, takeFour: 'strict', sevenZero: true}],
])('under %s rules for %i with %j, advice is legal and every claim is true', async (preset, count, rules) => {
	const random = seededRandom('claims', preset, count);
	const game = new Game(names.slice(0, count), {
		rules: {...unoPresets[preset], ...rules},
		shuffle: cards => shuffle(cards, random),
	});
	game.startGame();
	const draws = new Set();
	for (let moves = 0; moves < 120 && game.moves().length > 0; moves++) {
		const view = fullView(game);
		const move = await unoBot(pick(['easy', 'normal'], random), random)(view);
		// Play-outs are dear, so the whole coach gets the first move of each kind, and the reasons get every pair.
		const kind =
			/uno|catch|challenge/.exec(move)?.[0] ??
			(moves === 0 ? `${preset} ${count}` : `${view.phase.kind} ${view.places.length > 0}`);
		if (!kinds.has(kind)) {
			expectTrue(await coach.advise(view, names, random), view, draws);
			const {chance, mistake} = await coach.appraise(view, move, names, random);
			expect(chance >= 0 && chance <= 1).toBe(true);
			if (mistake) expectTrue(mistake.better, view, draws);
		}
		kinds.add(kind);
		const choices = view.moves.filter(each => !/uno|catch|challenge/.test(each));
		const setting = {situation: situationFrom(view), names, isTip: true};
		for (const one of choices) {
			const reason = reasonFor(parseMove(one), [parseMove(pick(choices, random))], setting);
			if (reason) expectTrue({move: one, reason}, view, draws);
		}
		if (move === 'draw') draws.add(`${view.seat} ${/RED|GREEN|BLUE|YELLOW/.exec(view.top)}`);
		game.perform(move);
	}
});

test('a tip names the wild that it keeps, or else the colour that the next player drew on', async () => {
	const game = after(given({hands: ['B1 B6 B7 Wild G2 G3', 'R1 R2 Y3'], top: 'B5', pile: 'Y9'}), 'BLUE 1', 'draw');
	expect((await tipFor(game)).reason).toBe('BLUE 6 saves your wild for later.');
	const setting = {situation: situationFrom(fullView(game)), names: ['Ann', 'Robo'], isTip: true};
	expect(reasonFor(parseMove('draw'), [parseMove('BLUE 6')], setting)).toBeUndefined();
	const noWild = after(given({hands: ['B1 B6 B7 G5 G6', 'R1 R2 Y3'], top: 'B5', pile: 'Y9'}), 'BLUE 1', 'draw');
	const reason = reasonFor(parseMove('BLUE 6'), [parseMove('GREEN 6')], {
		...setting,
		situation: situationFrom(fullView(noWild)),
	});
	expect(english(reason)).toBe('BLUE 6 is good, since Robo may have no blue cards.');
});

test('games that differ only in hidden cards get the same answers', async () => {
	const answers = async (hand, pile) => {
		const game = given({hands: ['R1 Rskip G5', hand], pile});
		return [await tipFor(game), await appraised(game, 'draw')];
	};
	expect(await answers('+4 Wild', 'Y1 Y2')).toEqual(await answers('B1 B2', '+4 G1'));
});

test('drawing instead of going out is a mistake, also by a misplay, and one of two like cards is none', async () => {
	expect((await appraised(given({hands: ['R1', 'B1 B2'], preset: 'official'}), 'draw')).mistake).toEqual({
		verdict: 'drew with a card to play',
		better: {move: 'RED 1', reason: 'RED 1 is the last card.'},
		chance: 1,
	});
	const game = given({hands: ['R1 R2 G3', 'B1 B2 B4']});
	expect(await appraised(game, 'GREEN 3')).toEqual(await appraised(game, 'draw'));
	for (const move of ['RED 1', 'RED 2']) expect((await appraised(game, move)).mistake).toBeUndefined();
});

test("neither answer to a +4 is a mistake, since that turns on its player's nerve", async () => {
	const game = given({hands: ['+4 B1 B2 B3 B4 B8 B6 B7', 'G1 G2'], preset: 'official'});
	game.perform(game.moves()[0]);
	expect((await tipFor(game)).move).toBe('challenge');
	for (const move of ['accept', 'challenge']) expect(await appraised(game, move)).toEqual({chance: expect.any(Number)});
});

test("an opening wild's colour is advised and judged", async () => {
	const game = given({hands: ['', ''], pile: 'B1 B2 B3 B4 Wild', preset: 'official', rules: {handSize: 2}});
	game.startGame();
	expect(await tipFor(game)).toEqual({move: 'BLUE', reason: 'BLUE leaves you 2 blue cards to play later.'});
	expect((await appraised(game, 'RED')).mistake?.verdict).toBe('named a weaker colour');
});

test('a move that cannot be played is refused, and an abort ends the work', async () => {
	const game = given({hands: ['R1 R2', 'B1']});
	await expect(appraised(game, 'pass')).rejects.toThrow('"pass" cannot be played here.');
	await expect(coach.advise(game.view(1), names, Math.random)).rejects.toThrow('There is no move to make.');
	await expect(coach.advise(fullView(game), names, Math.random, AbortSignal.abort())).rejects.toThrow('aborted');
});

test.runIf(isLongRun).each([
	['no-mercy', {}],
	['flip', {target: 0, several: true}],
])('with the %s deck, every tip is a legal move, and every move can be appraised', async (preset, rules) => {
	const random = seededRandom('decks', preset);
	const game = new Game(names.slice(0, 3), {
		rules: {...unoPresets[preset], ...rules},
		shuffle: cards => shuffle(cards, random),
	});
	game.startGame();
	const met = new Set();
	for (let moves = 0; moves < 150 && game.moves().length > 0; moves++) {
		const view = fullView(game);
		const move = unoBot('normal', random)(view);
		const kind = JSON.stringify([view.side, view.phase.kind, view.phase.reason, 'same' in view.phase]);
		if (!met.has(kind)) {
			const advice = adviceInEnglish(await coach.advise(view, names, random));
			expect([
				view.moves.includes(advice.move),
				advice.reason.includes(english(unoNarrator.spell(advice.move, names))),
			]).toEqual([true, true]);
			expect((await coach.appraise(view, move, names, random)).chance).toBeLessThanOrEqual(1);
		}
		met.add(kind);
		game.perform(move);
	}
	expect(met.size).toBeGreaterThan(2);
});
