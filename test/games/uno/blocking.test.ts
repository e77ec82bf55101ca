import {createElement} from 'react';
import * as v from 'valibot';
import {expect, test} from 'vitest';
import {avatarAt} from '../../../source/core/avatar.js';
import {reduce} from '../../../source/core/reducer.js';
import {storySentence} from '../../../source/core/story.js';
import {Piles} from '../../../source/games/uno/model/piles.js';
import {unoPresets} from '../../../source/games/uno/model/rules.js';
import {RoundResult} from '../../../source/games/uno/ui/result/round-result.js';
import {english} from '../../../source/messages/translate.js';
import {seededRandom} from '../../../source/utils/random.js';
import {ScreensProvider} from '../../../source/widgets/page/screens.js';
import {mount} from '../../support/app.js';
import {uno} from '../../support/tables.js';
import {card, faces, names} from '../../support/uno.js';
import {said} from '../../support/words.js';

const MAX_MOVES = 400;

/** Plays from a position with an empty pile as a table does: each move is decided on a copy, stored and folded in. */
function playFrom({hands, played = 'Brev Yrev', rules = {}}, choose = moves => moves[0]) {
	const players = names(hands.length);
	const random = seededRandom('circle');
	let state = uno.create(players, {...unoPresets.party, forcePlay: true, twoPlayerReverse: 'plain', ...rules});
	state.piles = new Piles([], faces(played).map(card));
	for (const [seat, hand] of hands.entries()) for (const face of faces(hand)) state.players[seat].draw(card(face));
	for (let count = 1; ; count++) {
		const view = uno.view(state, state.actualPlayer);
		const events = uno.perform(uno.clone(state), view.turn, choose(view.moves, view, random), random);
		const stored = JSON.parse(JSON.stringify(events)).map(event => v.parse(uno.eventSchema, event));
		state = reduce(uno, state, stored);
		if ('winner' in state.phase || count === MAX_MOVES) {
			return {
				count,
				view: uno.view(state),
				story: uno.tell(events, players).map(line => english(storySentence(line))),
				players,
			};
		}
	}
}

const calling = moves => moves.find(move => move === 'uno' || move === 'catch') ?? moves[0];
const playing = moves => moves.find(move => move.includes('RED')) ?? moves[0];

test.each([
	['two reverses go back and forth', {hands: ['G9 G8', 'R9 R8', 'G1 G2']}, undefined, {winner: 2, points: 34}, 8],
	['a tie goes to the player to move', {hands: ['G9 G8', 'R9 R8']}, undefined, {winner: 0, points: 17}, 8],
	['and then on in the direction of play', {hands: ['G9 G8', 'R1 R2', 'G1 G2']}, undefined, {winner: 1, points: 20}, 8],
	[
		'also when that is reversed',
		{hands: ['Yrev G9 G8', 'R1 R2', 'G1 G2', 'R9 R8'], played: 'Brev'},
		undefined,
		{winner: 2},
		9,
	],
	['calls are no choice', {hands: ['G9', 'R8']}, calling, {winner: 1, points: 9}, 12],
	['nobody can play or draw', {hands: ['G9', 'B8'], played: 'R5', rules: unoPresets.simple}, undefined, {winner: 1}, 4],
])('a blocked round: %s', (_title, position, choose, result, moves) => {
	const {view, count} = playFrom(position, choose);
	expect([view.phase, count]).toMatchObject([{kind: 'gameOver', blocked: true, ...result}, moves]);
});

test.each([
	['a wild is given the same colour each time', {hands: ['G9 G8', 'B9 B8'], played: 'Wild R5'}],
	['every refill is shuffled anew', {hands: ['G9 G8', 'B9 B8'], played: 'R1 R1 R2 R2 R3 R3 R4 R4 R5 R5 R6 R6'}],
])('a round is blocked though %s', (_title, position) => {
	expect(playFrom(position, playing).view.phase.blocked).toBe(true);
});

test('people who could pass are never stopped', () => {
	expect(playFrom({hands: ['G9 G8', 'R9 R8'], rules: {forcePlay: false}}).count).toBe(MAX_MOVES);
});

test.each(['easy', 'normal'])('%s bots who could pass leave the circle', level => {
	const position = {hands: [`G9 G8 ${'G1 '.repeat(40)}`, `R9 R8 ${'R1 '.repeat(40)}`], rules: {forcePlay: false}};
	const made = [];
	playFrom(position, (_moves, view, random) => {
		made.push(uno.think(level, view, random));
		return made.at(-1);
	});
	expect(made.indexOf('pass')).toBe(17);
});

test('the story, plain mode and the screen say why, and the game goes on to its target', () => {
	const {view, story, players} = playFrom({hands: ['G9 G8', 'R1 R2'], rules: {target: 100}});
	expect(view).toMatchObject({phase: {kind: 'roundOver'}, scores: [0, 17], turn: 1});
	expect(story.slice(1)).toEqual([
		'The round is blocked.',
		'The same position came up 3 times.',
		"Bob's hand is worth least: 17 points won.",
	]);
	expect(said(uno.narrator.showEnd(view, players)[0])).toContain('went in a circle');
	const result = createElement(RoundResult, {
		view,
		seats: players.map((name, seat) => ({name, avatar: avatarAt(seat)})),
		length: 0,
		wholeStory: [],
		frame: {actions: []},
	});
	for (const columns of [80, 40]) {
		expect(mount(createElement(ScreensProvider, {}, result), {columns}).text()).toMatch(
			/went in a circle[\s\S]*worth least\s+wins[\s\S]*Bob .*17/,
		);
	}
});
