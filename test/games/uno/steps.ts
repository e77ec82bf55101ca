import {expect} from 'vitest';
import {IllegalArgumentException} from '../../../source/index.js';
import {faces, given, snapshot} from '../../support/uno.js';

/** Takes steps in a game: `RED 5` is a move, `2:catch` is seat 2's interruption, `+Di` joins and `-1` leaves. */
export function act(game, ...steps) {
	for (const step of steps) {
		const [, seat, move] = /^(\d+):(.+)$/.exec(step) ?? [];
		if (move) game.interrupt(Number(seat), move);
		else if (/^\+\D/.test(step)) game.addPlayer(step.slice(1));
		else if (step.startsWith('-')) game.removePlayer(Number(step.slice(1)));
		else game.perform(step);
	}
	return game;
}

/** Besides a spectator's view, `can` has every seat's interruptions, `hands` their cards, and `refused` the reason for each step. */
export function check(_title, position, steps, {can, moves, hands, refused = {}, ...view}) {
	const game = act(given(position), ...steps);
	expect(game.view()).toMatchObject(view);
	if (hands) expect(game.players.map((_, seat) => game.view(seat).hand)).toEqual(hands.map(faces));
	if (moves) expect(game.moves()).toEqual(moves);
	if (can) {
		expect(game.players.map((_, seat) => game.interruptions(seat))).toEqual(can);
		expect(game.players.map((_, seat) => game.view(seat).interruptions)).toEqual(can);
	}
	const before = snapshot(game);
	for (const [step, reason] of Object.entries(refused)) {
		expect(() => act(game, step)).toThrow(IllegalArgumentException);
		expect(() => act(game, step)).toThrow(reason);
	}
	expect(snapshot(game)).toEqual(before);
}
