import {spawnSync} from 'node:child_process';
import {cpSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {describe, expect, test} from 'vitest';
import {unoNarrator} from '../../../source/games/uno/text/narrator.js';
import {completeView} from '../../../source/games/uno/view/complete.js';
import {Color, Game, NumberCard, unoBot, unoPresets, WildCard} from '../../../source/index.js';
import {seededRandom, shuffle} from '../../../source/utils/random.js';
import {scratch} from '../../support/folders.js';
import {after, fullView, given, names, stacked} from '../../support/uno.js';
import {said} from '../../support/words.js';

const requiredFields =
	'seat turn winner hand handSizes top pileSize scores moves rules phase round forwardOrder challenged'.split(' ');

const bare = view => JSON.parse(JSON.stringify(Object.fromEntries(requiredFields.map(name => [name, view[name]]))));

describe.each(['easy', 'normal', 'hard'])('with only the required fields of a view, a bot that is %s', level => {
	test.each([
		['simple', 4],
		['official', 3],
		['party', 2],
	])('moves legally under %s with %i players', async (preset, seats) => {
		const random = seededRandom('bare', level, preset);
		const rules = {...unoPresets[preset], handSize: 3, target: 0};
		const game = new Game(names(seats), {rules, shuffle: cards => shuffle(cards, random)});
		const bot = unoBot(level, random);
		game.startGame();
		// A whole round of searches takes many seconds.
		for (let left = level === 'hard' ? 20 : 2000; left > 0 && game.moves().length > 0; left--) {
			const move = await bot(bare(game.view(game.actualPlayer)));
			expect(game.moves()).toContain(move);
			game.perform(move);
		}
	});

	test('answers a +4, and names the colour of an opening wild', async () => {
		const opened = new Game(names(2), {rules: {handSize: 1, opening: 'any'}, shuffle: stacked('B1 G1 Wild')});
		opened.startGame();
		for (const game of [opened, after(given({hands: ['+4 G1 G2', 'Y1'], preset: 'official'}), '+4 (RED)')]) {
			expect(game.moves()).toContain(await unoBot(level, seededRandom(1))(bare(game.view(game.actualPlayer))));
		}
	});
});

test('a bot with only those fields sometimes passes when the cards could go in a circle', () => {
	const hands = ['G1 '.repeat(50), 'B1 '.repeat(50)];
	const view = bare(after(given({hands, pile: 'Rrev', preset: 'party'}), 'draw').view(0));
	const bot = unoBot('easy', seededRandom(1));
	expect(new Set(Array.from({length: 80}, () => bot(view)))).toEqual(new Set(['RED reverse', 'pass']));
});

test.each([
	['RED 1', {turn: 1, order: [0, 1, 2, 3], next: 2, previous: 0}],
	['RED reverse', {turn: 3, order: [3, 2, 1, 0], next: 2, previous: 0}],
	['RED skip', {turn: 2, order: [0, 1, 2, 3], next: 3, previous: 1}],
])('after %s a view says who follows whom', (move, expected) => {
	const view = after(given({hands: ['R1 Rrev Rskip', 'G1', 'G2', 'G3']}), move).view();
	expect([view, completeView(bare(view))]).toMatchObject([expected, expected]);
});

test("a card's own effect is given the game, whose overridden methods decide", () => {
	class Jumping extends Game {
		nextPlayer() {
			super.nextPlayer();
			super.nextPlayer();
		}
	}
	const targets = [];
	class Telling extends NumberCard {
		effect(game) {
			targets.push(game);
		}
	}
	const game = new Jumping(names(3));
	game.players[0].draw(new Telling(Color.RED, 1));
	game.players[2].draw(new NumberCard(Color.RED, 2));
	game.perform('RED 1');
	expect(targets[0]).toBe(game);
	expect(game.actualPlayer).toBe(2);
});

const typedProgram = `
import {Game, SkipCard, type UnoRules, type UnoView, unoBot, unoPresets} from './dist/index.js';

export class Loud extends SkipCard {
	override effect(game: Game): void {
		game.getActualPlayer().draw(game.nextCard());
		super.effect(game);
	}
}

new SkipCard('RED').effect = game => game.getActualPlayer().draw(game.nextCard());

const rules: UnoRules = {
	handSize: 6, opening: 'number', draw: 'end-turn', forcePlay: false, misplay: 'draw', twoPlayerReverse: 'plain',
	takeFour: 'free', stacking: 'off', sevenZero: false, callUno: false, win: 'next-turn', target: 0,
};
new Game(['Ann', 'Bob'], {rules: {...rules, jumpIn: true, mode: 'places'}}).interruptions(1);
[unoPresets.simple].push(rules, new Game(['Ann', 'Bob']).view().rules);

const view: UnoView = {
	seat: 0, turn: 0, winner: undefined, hand: ['RED 1'], handSizes: [1, 1], top: 'RED 5', pileSize: 105, scores: [0, 0],
	moves: ['RED 1', 'draw'], rules: unoPresets.simple, phase: {kind: 'turn'}, round: 1, forwardOrder: true,
	challenged: undefined,
};
unoBot('normal')(view);
unoBot('normal')({...view, rules});

export class Staged extends Game {
	constructor(...given: ConstructorParameters<typeof Game>) {
		super(...given);
	}

	override view(): UnoView {
		return view;
	}
}

// @ts-expect-error: a game starts from names alone
new Game([], {state: undefined});
`;

test('a typed program with subclasses and a hand-written view compiles against the built types alone', () => {
	const folder = scratch();
	cpSync('dist', join(folder, 'dist'), {recursive: true});
	writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
	writeFileSync(join(folder, 'use.ts'), typedProgram);
	const flags = '--noEmit --strict --module nodenext --target es2022 --lib es2022 use.ts'.split(' ');
	const {stdout, status} = spawnSync(resolve('node_modules/.bin/tsc'), flags, {cwd: folder, encoding: 'utf8'});
	expect([stdout, status]).toEqual(['', 0]);
});

test("a refusal can name a card of a program's own", () => {
	class Gilded extends NumberCard {
		toString() {
			return 'Gilded five';
		}
	}
	const game = given({hands: ['G1', 'G2'], preset: 'official'});
	game.putOnTop(new Gilded(Color.RED, 5));
	expect(() => game.perform('GREEN 1')).toThrow("GREEN 1 doesn't fit on Gilded five. Play a red card or a 5.");
});

test("a program's own card can have fields called kind, side and back", () => {
	class Mine extends WildCard {
		constructor() {
			super();
			Object.assign(this, {kind: 'mine', side: 1, back: 'blue'});
		}
	}
	const game = given({hands: ['G1', 'G2']});
	game.players[0].draw(new Mine());
	expect(after(game, 'Wild (BLUE)').view().top).toBe('Wild (BLUE)');
});

test("a program's own wild with the order of a +4 is played as +4", () => {
	class Four extends WildCard {
		orderNum() {
			return 14;
		}
	}
	const game = given({hands: ['G1', 'G2']});
	game.players[0].draw(new Four());
	expect(game.moves()).toContain('+4 (BLUE)');
	expect(after(game, '+4 (BLUE)').view().top).toBe('+4 (BLUE)');
});

test("line mode shows a hand as its player's terminalMessage() does", () => {
	const game = given({hands: ['G1 Rskip +4', '']});
	for (const [seat, player] of game.players.entries()) {
		expect(unoNarrator.show(fullView(game, seat), names(2)).slice(2).map(said).join('\n')).toBe(
			player.terminalMessage(),
		);
	}
});
