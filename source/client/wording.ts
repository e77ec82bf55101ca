import type {Presence} from '../protocol/snapshot.js';

/** For a guest. Somebody with a key is known by it. */
export function seatCodeLine(seatCode: string | undefined): string {
	return seatCode ? `Your own code, ${seatCode}, gets your seat back.` : '';
}

export function whereaboutsOf({isAtTable, hasLeft, code}: Presence): string {
	if (hasLeft) return 'no longer here';
	if (!isAtTable) return 'in the lobby';
	return code ? `at table ${code}` : 'at a private table';
}
