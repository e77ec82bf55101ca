import {mountTable, unoLog} from './app.js';
import {placedBoxes} from './layout.js';
import {names} from './uno.js';

/** Ann against bots that never get round to moving, so that a test can move for them. */
export function alone(position, look = {}) {
	const log = unoLog(['Ann', ...position.hands.slice(1).map(() => 'bot')], position);
	const screen = mountTable(log, {pace: 3_600_000, ...look});
	return {table: screen.table, screen};
}

export function hotSeat(position, look = {}) {
	const screen = mountTable(unoLog(names(position.hands.length), position), look);
	return {table: screen.table, screen};
}

/** Each move is made by the seat to move, or is a pair of a seat and its move. */
export function play(screen, ...moves) {
	const {table} = screen;
	for (const each of moves) {
		const [seat, move] = Array.isArray(each) ? each : [table.log.standing.turn, each];
		table.move(seat, move, table.version);
	}
	return screen.change({});
}

/** Where another player sits, and the words at their seat without their face and the backs of their cards. */
export function seatOf(screen, name) {
	const seat = placedBoxes(screen.root.current)
		.map(box => ({
			...box,
			text: box.text
				.replace(/[▀▄█▌■]|\[o_o\]/g, '')
				.replace(/ +/g, ' ')
				.trim(),
		}))
		.find(({text}) => text.replace(/^(\d )?(► )?/, '').startsWith(name));
	if (!seat) throw new Error(`${name} has no seat\n${screen.text()}`);
	return seat;
}
