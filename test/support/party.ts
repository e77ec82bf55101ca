import {cpSync} from 'node:fs';
import {seededRandom} from '../../source/utils/random.js';
import {scratch} from './folders.js';
import {arrive, lobbyOf} from './lobby.js';
import {anyMove} from './tables.js';

/** A clock that moves only when it is told to. */
export function fakeClock() {
	const timers = new Set();
	let time = 0;
	return {
		now: () => time,
		date: () => 1e12 + time,
		after(milliseconds, action) {
			const timer = {at: time + Math.max(0, milliseconds), action};
			timers.add(timer);
			return () => timers.delete(timer);
		},
		pass(milliseconds) {
			const end = time + milliseconds;
			for (;;) {
				const [next] = [...timers].filter(({at}) => at <= end).sort((one, other) => one.at - other.at);
				if (!next) break;
				timers.delete(next);
				time = next.at;
				next.action();
			}
			time = end;
		},
	};
}

/** What a process that was killed now would leave. Its locks would no longer count. */
export function filesLeftIn(folder) {
	const copy = scratch();
	cpSync(folder, copy, {recursive: true, filter: file => !file.endsWith('.lock')});
	return copy;
}

/** A shared party between games, whose host is the first named. Each caller is there under their name. */
export function gathered(game = 'tictactoe', names = ['ann', 'bob'], {rules = undefined, ...options} = {}) {
	const clock = fakeClock();
	const lobby = lobbyOf({clock, ...options});
	const host = arrive(lobby, names[0]);
	host.do({type: 'open', game});
	if (rules) host.do({type: 'setRules', rules: {...host.party.plan.rules, ...rules}});
	const {code} = host.party;
	const all = [host, ...names.slice(1).map(name => arrive(lobby, name, {code}))];
	const restart = (how = 'stopped') => {
		const folder = how === 'killed' ? filesLeftIn(lobby.folder) : lobby.folder;
		lobby.close();
		return lobbyOf({clock, folder});
	};
	return {clock, lobby, code, all, restart, ...Object.fromEntries(names.map((name, index) => [name, all[index]]))};
}

export function started(...choices) {
	const party = gathered(...choices);
	party.all[0].do({type: 'start'});
	return party;
}

export const positionOf = ({client}) => {
	const {number, version} = client.snapshot().party.table;
	return {number, version};
};

/** Whichever of the callers has the turn makes the move, or any. Returns false if none of them has. */
export function moveBy(callers, move, random = seededRandom('moving')) {
	for (const caller of callers) {
		const table = caller.client.snapshot().party?.table;
		const view = table?.views[table.turn];
		if (!view) continue;
		const command = {type: 'move', seat: table.turn, move: move ?? anyMove(view.moves, random), at: positionOf(caller)};
		const {refusal} = caller.send(command);
		if (refusal) throw new Error(`${command.move} was refused: ${refusal}`);
		return true;
	}
	return false;
}

const results = {
	first: ['0 0', '1 0', '0 1', '1 1', '0 2'],
	second: ['0 0', '1 0', '0 1', '1 1', '2 2', '1 2'],
	draw: ['0 0', '1 1', '2 2', '0 1', '2 1', '2 0', '0 2', '1 2', '1 0'],
};

/** Plays a game of tic-tac-toe that the `first` or the `second` seat wins, or a `draw`. */
export function playTo(result, callers) {
	for (const move of results[result]) moveBy(callers, move);
}

export const seatsOf = ({client}) => client.snapshot().party.table.seats.map(({name}) => name);

export function tallyOf({client}) {
	const {games, draws, people} = client.snapshot().party;
	return {games, draws, ...Object.fromEntries(people.filter(({wins}) => wins > 0).map(({name, wins}) => [name, wins]))};
}

export function placesOf({client}) {
	return Object.fromEntries(client.snapshot().party.people.map(({name, place}) => [name, place]));
}
