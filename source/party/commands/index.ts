import * as v from 'valibot';
import {fail, reasonOf, refuse} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {type Command, type CommandType, commandSchema} from '../../protocol/commands.js';
import type {Offer, Target} from '../../protocol/snapshot.js';
import {excerpt} from '../../utils/text.js';
import type {Member} from '../member.js';
import {noteHostActive, settle} from '../time/waiting.js';
import {aidCommands} from './aids.js';
import {avatarCommands} from './avatar.js';
import {emptySeatCommands} from './empty-seats.js';
import type {Handler, Handlers, Sender, Venue} from './handler.js';
import {lobbyCommands} from './lobby.js';
import {lookingBackCommands} from './looking-back.js';
import {peopleCommands} from './people.js';
import {planCommands} from './plan.js';
import {playCommands} from './play.js';
import {puzzleCommands} from './puzzles.js';
import {seatCommands} from './seats.js';
import {talkCommands} from './talk.js';

/** A command without a handler does not compile. */
const handlers: Handlers = {
	...lobbyCommands,
	...talkCommands,
	...planCommands,
	...aidCommands,
	...avatarCommands,
	...peopleCommands,
	...seatCommands,
	...emptySeatCommands,
	...playCommands,
	...lookingBackCommands,
	...puzzleCommands,
};

/** Carries a command out. One that is malformed or refused throws its reason, and changes nothing. */
export function execute(member: Member, venue: Venue, received: Command): void | Promise<void> {
	const command = checkReceived(commandSchema, received);
	const handler = handlers[command.type] as Handler<CommandType>;
	const sender = {member, venue, party: venue.partyOf(member)};
	refuse(
		handler.whyLate?.(sender, command) ?? handler.whyNot?.(sender) ?? handler.whyNotFor?.(sender, command as Target),
	);
	const work = handler.run(sender, command);
	const {party} = sender;
	if (party?.isHost(member) && noteHostActive(party)) settle(party);
	return work;
}

/** How long to wait before `execute`, in milliseconds. */
export function delayBefore(member: Member, venue: Venue, received: Command): number {
	const {success, output} = v.safeParse(commandSchema, received);
	return (success && handlers[output.type].delay?.({member, venue, party: venue.partyOf(member)})) || 0;
}

/** The commands that would pass their checks now. */
export function offersTo(sender: Sender): Offer[] {
	return (Object.keys(handlers) as CommandType[]).flatMap(type => {
		const {whyNot, targets, whyNotFor} = handlers[type];
		if (whyNot?.(sender)) return [];
		return (targets?.(sender) ?? [{}])
			.filter(target => !reasonAgainst(() => whyNotFor?.(sender, target)))
			.map(target => ({type, ...target}));
	});
}

function reasonAgainst(check: () => Message | undefined): Message | undefined {
	try {
		return check();
	} catch (error) {
		return reasonOf(error);
	}
}

/** A client on another thread is beyond the compiler's reach, so what it sends is checked as it comes in. */
export function checkReceived<Schema extends v.GenericSchema>(
	schema: Schema,
	received: unknown,
): v.InferOutput<Schema> {
	const {success, output, issues} = v.safeParse(schema, received, {abortEarly: true});
	if (success) return output;
	const field = v.getDotPath(issues[0]) ?? 'type';
	fail(field === 'type' ? msg('party.unknownCommand') : msg('party.malformedCommand', {field: excerpt(field)}));
}
