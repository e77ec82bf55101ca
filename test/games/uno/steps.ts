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
