import {reasonOf} from '../core/errors.js';
import type {Client, Reply} from '../protocol/client.js';
import type {Command} from '../protocol/commands.js';
import type {Snapshot} from '../protocol/snapshot.js';
import {shareUnchanged} from '../utils/structural-sharing.js';
import type {Venue} from './commands/handler.js';
import {delayBefore, execute} from './commands/index.js';
import {snapshotFor} from './describe.js';
import type {Member} from './member.js';
import {answerQuery} from './queries.js';

/** A member's client on the party's own thread. Nothing live can be reached through it. */
export function clientOf(member: Member, venue: Venue): Client {
	let known: {readonly revision: number; readonly snapshot: Snapshot} | undefined;
	/** The last command that is being held back. Later ones wait behind it, so that they keep their order. */
	let held: Promise<unknown> | undefined;

	async function send(command: Command): Promise<Reply> {
		const carryOut = (): Promise<Reply> => replyOf(async () => void (await execute(member, venue, command)));
		const delay = delayBefore(member, venue, command);
		if (delay === 0 && !held) return carryOut();
		const due = delay > 0 && new Promise<void>(resolve => venue.lobby?.clock.after(delay, resolve));
		const reply = Promise.allSettled([held, due]).then(carryOut);
		held = reply;
		return reply.finally(() => {
			if (held === reply) held = undefined;
		});
	}

	return {
		subscribe: member.subscribe,
		snapshot() {
			const revision = member.revision();
			if (known?.revision !== revision) {
				known = {revision, snapshot: shareUnchanged(known?.snapshot, snapshotFor(member, venue))};
			}
			return known.snapshot;
		},
		send,
		query: query => replyOf(() => answerQuery(member, venue, query)),
	};
}

async function replyOf<Answer>(action: () => Answer | Promise<Answer>): Promise<Reply<Answer>> {
	try {
		return {answer: await action()};
	} catch (error) {
		return {refusal: reasonOf(error)};
	}
}
