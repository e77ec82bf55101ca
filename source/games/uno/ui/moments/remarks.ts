import {type Message, msg} from '../../../../messages/message.js';
import {pick, seededRandom} from '../../../../utils/random.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import type {Happening} from './happenings.js';

type Occasion = 'hit' | 'hitting' | 'skipped' | 'bluffed' | 'doubting' | 'caught' | 'swapped' | 'calling';

/** How often a bot speaks when it has an occasion. */
const CHANCE = 0.4;

function occasionFor({kind, by, to}: Happening, seat: number): Occasion | undefined {
	const mine: Partial<Record<Happening['kind'], Occasion>> = {penalty: 'hitting', bluff: 'doubting', uno: 'calling'};
	const against: typeof mine = {
		penalty: 'hit',
		honest: 'hit',
		putOut: 'hit',
		skip: 'skipped',
		bluff: 'bluffed',
		catch: 'caught',
		swap: 'swapped',
	};
	return to === seat ? against[kind] : by === seat ? mine[kind] : undefined;
}

/**
 * What a bot says about a moment, if anything. It depends only on what everybody saw and on the number of the move, so
 * it can betray no card.
 */
export function remarkOn(
	happening: Happening,
	seats: readonly SeatLabel[],
	length: number,
): {readonly seat: number; readonly message: Message} | undefined {
	const random = seededRandom('remark', length, seats.length);
	const speakers = seats.flatMap(({bot}, seat) => {
		const occasion = bot && occasionFor(happening, seat);
		return occasion ? {seat, occasion} : [];
	});
	if (speakers.length === 0 || random() >= CHANCE) return undefined;
	const {seat, occasion} = pick(speakers, random);
	return {seat, message: msg(`uno.remark.${occasion}.${pick([1, 2, 3] as const, random)}`)};
}
