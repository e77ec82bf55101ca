/** Ways into a list of people that do not walk it. Every member's snapshot asks, and a table can have hundreds of watchers. */
interface Roster<Person> {
	readonly byId: ReadonlyMap<string, Person>;
	readonly byName: ReadonlyMap<string, Person>;
	readonly byKey: ReadonlyMap<string | undefined, readonly Person[]>;
	readonly playing: readonly Person[];
}

interface Listed {
	readonly id: string;
	readonly name: string;
	readonly key?: string | undefined;
	readonly role: string;
}

const rosters = new WeakMap<readonly Listed[], Roster<Listed>>();

/** A list of people is replaced and never changed, so this is worked out once for each. */
export function rosterOf<Person extends Listed>(people: readonly Person[]): Roster<Person> {
	const known = rosters.get(people);
	if (known) return known as Roster<Person>;
	const byKey = new Map<string | undefined, Person[]>();
	for (const person of people) byKey.set(person.key, [...(byKey.get(person.key) ?? []), person]);
	// Of two with one name, the first is found.
	const lastFirst = people.toReversed();
	const roster = {
		byId: new Map(lastFirst.map(person => [person.id, person])),
		byName: new Map(lastFirst.map(person => [person.name, person])),
		byKey,
		playing: people.filter(({role}) => role === 'playing'),
	};
	rosters.set(people, roster);
	return roster;
}
