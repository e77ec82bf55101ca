/** The most that any rule deals. */
export const MAX_AIDED_HAND = 15;

/** What makes a game easier for one small child. */
export interface PersonalAids {
	readonly isUnoCalled?: boolean | undefined;
	/** The cards that they start each round with, if that is fewer than the rule's. */
	readonly handSize?: number | undefined;
}

/** By seat. */
export type SeatAids = readonly (PersonalAids | undefined)[];

/** `undefined` where there is no aid, so that nothing is stored. */
export function tidyAids({isUnoCalled, handSize}: PersonalAids): PersonalAids | undefined {
	if (!isUnoCalled && handSize === undefined) return undefined;
	return {...(isUnoCalled && {isUnoCalled}), ...(handSize !== undefined && {handSize})};
}
