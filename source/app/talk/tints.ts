import type {Snapshot} from '../../protocol/snapshot.js';
import type {Swatch} from '../../terminal/palette.js';
import {itemAt} from '../../utils/lists.js';

const tints: readonly Swatch[] = ['leaf', 'gold', 'sky', 'orchid', 'coral', 'teal'];

/** A colour for each person's name, which a new order of the seats does not change. Bots have none. */
export function tintsFor({
	party,
	lobby,
}: Pick<Snapshot, 'party'> & Partial<Snapshot>): (name: string) => Swatch | undefined {
	const people = party?.people.filter(({bot}) => !bot) ?? lobby?.people ?? [];
	const names = people.map(({name}) => name).sort();
	return name => (names.includes(name) ? itemAt(tints, names.indexOf(name) % tints.length) : undefined);
}
