import {type BotLevel, levels} from '../core/levels.js';
import {itemAt} from '../core/lists.js';
import {isSameName} from '../core/names.js';
import {botName, isBotName, namesOf, type Seat} from '../table/setup.js';

/** Who can sit in a seat: a person, or a bot of some level. */
type Kind = BotLevel | undefined;

export const kinds: readonly Kind[] = [undefined, ...levels];

export function describeKind(kind: Kind): string {
	return kind ? `${kind} bot` : 'human';
}

export function explainKind(kind: Kind): string {
	const meanings = {
		easy: 'A bot that plays whatever it can.',
		normal: 'A bot that plays with a plan.',
		hard: 'A bot that thinks ahead.',
	};
	return kind ? `${meanings[kind]} It sees no more than you do.` : 'A person at this keyboard.';
}

function humanName(taken: readonly string[], seat: number): string {
	const name = `Player ${seat + 1}`;
	return taken.some(other => isSameName(other, name)) ? humanName(taken, seat + 1) : name;
}

export function defaultSeats(most: number): Seat[] {
	return most > 2 ? withBot(withBot([{name: humanName([], 0)}])) : withBot([{name: humanName([], 0)}]);
}

export function withBot(players: readonly Seat[]): Seat[] {
	return [...players, {name: botName(namesOf(players)), bot: 'normal'}];
}

/** A name that was made up follows the kind; one that somebody chose stays. */
export function withKind(players: readonly Seat[], seat: number, bot: Kind): Seat[] {
	const old = itemAt(players, seat);
	const others = namesOf(players.toSpliced(seat, 1));
	let {name} = old;
	if (bot && /^Player \d+$/.test(name)) name = botName(others);
	if (!bot && old.bot && isBotName(name)) name = humanName(others, seat);
	return players.with(seat, bot ? {name, bot} : {name});
}
