import {type Message, msg} from '../../messages/message.js';
import type {CommandOf, CommandType} from '../../protocol/commands.js';
import type {Target} from '../../protocol/snapshot.js';
import type {Trainer} from '../../puzzles/trainer.js';
import type {RatingChange} from '../../records/rating.js';
import type {ReadonlyLog} from '../../table/log.js';
import type {Lobby} from '../lobby/lobby.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';
import {settle} from '../time/waiting.js';
/** Where a member finds their party: a server's lobby, or the one party of a keyboard. */
export interface Venue {
	readonly lobby?: Lobby;
	partyOf(member: Member): Party | undefined;
	/** A refusal throws. */
	setName(member: Member, name: string): void;
	newTrainer(member: Member): Trainer;
	/** What a finished game, saved under that id, did to its players' ratings. */
	ratingChanges(log: ReadonlyLog, id: string | undefined): Promise<readonly RatingChange[]>;
}

/** Who has sent a command, and from where. */
export interface Sender {
	readonly member: Member;
	readonly venue: Venue;
	readonly party: Party | undefined;
}

export interface SenderAtTable extends Sender {
	readonly party: Party;
}

/**
 * One command: why it would be refused, and what it does. The checks refuse it in the order in which they stand here,
 * and the same checks decide what a snapshot offers.
 */
export interface Handler<Type extends CommandType, From = Sender> {
	/** How long it is held back before it is even checked, in milliseconds. */
	delay?(sender: Sender): number;
	/** Why it comes too late, for a command that names a position. */
	whyLate?(sender: From, command: CommandOf<Type>): Message | undefined;
	/** Why it is refused, whatever its fields say. */
	whyNot?(sender: From): Message | undefined;
	/** Those for whom it is worth offering. Without this, it is offered for nobody in particular. */
	targets?(sender: From): readonly Target[];
	/** Why it is refused for this target. It may also throw the reason, as looking up a name does. */
	whyNotFor?(sender: From, target: Target): Message | undefined;
	/**
	 * It can still refuse a field that no offer has, such as a new name, but must do so before it changes anything. If it
	 * returns a promise, the reply waits for that.
	 */
	run(sender: From, command: CommandOf<Type>): void | Promise<void>;
}

export type Handlers = {readonly [Type in CommandType]: Handler<Type>};

interface TableHandler<Type extends CommandType> extends Handler<Type, SenderAtTable> {
	/** Whether `run` itself tells those whom it concerns, so that the whole party need not be saved and redrawn. */
	readonly publishesItself?: boolean;
}

/** For a command that needs a party. Whatever it changes there is saved, and shown to all. */
export function atTable<Type extends CommandType>(handler: TableHandler<Type>): Handler<Type> {
	const {whyLate, whyNot, run, publishesItself} = handler;
	const isAtTable = (sender: Sender): sender is SenderAtTable => sender.party !== undefined;
	return {
		...handler,
		whyLate: (sender, command) => (isAtTable(sender) ? whyLate?.(sender, command) : undefined),
		whyNot: sender => (isAtTable(sender) ? whyNot?.(sender) : msg('party.notAtTable')),
		run(sender: SenderAtTable, command) {
			run(sender, command);
			if (!publishesItself) settle(sender.party);
		},
	};
}

/** A watcher who takes a seat here must not have too many elsewhere. */
export function whyNoRoom({party, member, venue}: SenderAtTable): Message | undefined {
	return party.personOf(member)?.role === 'watching' ? venue.lobby?.whyNoRoomFor(member) : undefined;
}

export function whyNotEnterGame(sender: SenderAtTable): Message | undefined {
	return whyNoRoom(sender) ?? (sender.party.isBarred(sender.member) ? msg('party.isBarred') : undefined);
}

export function whyNotHost({party, member}: SenderAtTable): Message | undefined {
	if (party.isHost(member)) return undefined;
	const {host} = party;
	return host ? msg('party.onlyNamedHost', {name: host.name}) : msg('party.onlyHost');
}
