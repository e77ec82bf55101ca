import type {CommandType} from '../protocol/commands.js';
import type {Offer, PartySnapshot, Target} from '../protocol/snapshot.js';

type Offering = Pick<PartySnapshot, 'offers'>;

/** The party's offers of one command. */
export function offersOf({offers}: Offering, type: CommandType): Offer[] {
	return offers.filter(offer => offer.type === type);
}

/** Whether the command would be obeyed for that target, or without one for anybody. */
export function isOffered(party: Offering, type: CommandType, target: Target = {}): boolean {
	const fields = Object.keys(target) as (keyof Target)[];
	return offersOf(party, type).some(offer => fields.every(field => offer[field] === target[field]));
}

/** The people for whom the command would be obeyed. */
export function namesOffered(party: Offering, type: CommandType): string[] {
	return offersOf(party, type).flatMap(({name}) => name ?? []);
}

/** The bots whose seats somebody here could take over. */
export function botsOffered(party: Offering): string[] {
	return [...new Set(offersOf(party, 'takeOver').flatMap(({bot}) => bot ?? []))];
}
