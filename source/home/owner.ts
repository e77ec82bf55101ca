import {isSameName} from '../core/names.js';
import type {Entrant} from '../table/setup.js';

/** Which player is the user: the only human, or else the one with the user's name. */
export function ownerAmong<Player extends Entrant>(players: readonly Player[], name: string): Player | undefined {
	const people = players.filter(({bot}) => !bot);
	return people.length === 1 ? people[0] : people.find(person => person.name === name);
}

/** Nobody is renamed if the name is taken. */
export function renamed<Player extends Entrant>(
	players: readonly Player[],
	former: string,
	name: string,
): readonly Player[] {
	const owner = ownerAmong(players, former);
	if (players.some(other => other !== owner && isSameName(other.name, name))) return players;
	return players.map(player => (player === owner ? {...player, name} : player));
}
