import {useMemo, useRef} from 'react';
import type {PersonColor} from '../core/avatar.js';
import type {Snapshot} from '../protocol/snapshot.js';
import {shareUnchanged} from '../utils/structural-sharing.js';

/** The colour of everybody in sight. It stays the same object until one changes, since every name on the screen reads it. */
export function useNameColors(snapshot: Snapshot): ReadonlyMap<string, PersonColor> {
	const {party, lobby} = snapshot;
	const people = [snapshot, ...(lobby?.people ?? []), ...(party?.table?.seats ?? []), ...(party?.people ?? [])];
	const known = useRef<readonly (readonly [string, PersonColor])[]>([]);
	known.current = shareUnchanged(
		known.current,
		people.map(({name, avatar}) => [name, avatar.color] as const),
	);
	const colors = known.current;
	return useMemo(() => new Map(colors), [colors]);
}
