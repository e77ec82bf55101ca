import {setImmediate} from 'node:timers/promises';
import {onTestFinished, vi} from 'vitest';
import {Archive} from '../../source/storage/games/archive.js';
import {Log} from '../../source/table/log.js';
import {unoLog} from './app.js';
import {scratch} from './folders.js';
import {homeIn} from './home.js';
import {gathered, positionOf} from './party.js';
import {definitions, uno} from './tables.js';

export const RACING = {callUno: true, jumpIn: true, misplay: 'draw'};

/** Lets a bot think, which takes a few turns of the event loop and no time on a fake clock. */
export async function letBotsThink() {
	for (let turn = 0; turn < 4; turn++) await setImmediate();
}

/** However busy the machine is, every key then comes too soon for its sender to have seen what came before. */
export function stopTime() {
	const spy = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
	onTestFinished(() => spy.mockRestore());
}

/** A store that deals these hands, whoever sits down. Nothing is saved. */
function dealing(position) {
	const open = ({setup}) => ({
		log: new Log(
			setup,
			unoLog(
				setup.players.map((_, seat) => `P${seat}`),
				position,
			).opening,
		),
	});
	return Object.assign(new Archive(scratch(), {games: definitions, isSaving: false}), {open});
}

/** A shared party, in a game of UNO whose deal gave these hands. */
export function sharedRace(names, position, options = {}) {
	const rules = {...uno.ruleBook.resolve({}), ...RACING, ...position.rules};
	const party = gathered('uno', names, {rules, gameStore: dealing(position), isSaving: false, ...options});
	party.all[0].do({type: 'start'});
	const play = (name, move, at = positionOf(party[name])) =>
		party[name].send({type: 'move', seat: names.indexOf(name), move, at}).refusal;
	return {...party, play};
}

/** The same at one keyboard. */
export function homeRace(players, position, options = {}) {
	const home = homeIn(scratch(), {isSaving: false, ...options});
	home.archive.open = dealing(position).open;
	home.start(uno, {players, rules: {...RACING, ...position.rules}});
	onTestFinished(() => home.leave());
	return home;
}
