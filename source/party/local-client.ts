import {reasonOf} from '../core/errors.js';
import type {Client, Reply} from '../protocol/client.js';
import type {Snapshot} from '../protocol/snapshot.js';
import {shareUnchanged} from '../utils/structural-sharing.js';
import type {Venue} from './commands/handler.js';
import {execute} from './commands/index.js';
import {snapshotFor} from './describe.js';
import type {Member} from './member.js';
import {answerQuery} from './queries.js';

/** A member's client on the party's own thread. Nothing live can be reached through it. */
export function clientOf(member: Member, venue: Venue): Client {
	let known: {readonly revision: number; readonly snapshot: Snapshot} | undefined;
	return {
		subscribe: member.subscribe,
		snapshot() {
			const revision = member.revision();
			if (known?.revision !== revision) {
				known = {revision, snapshot: shareUnchanged(known?.snapshot, snapshotFor(member, venue))};
			}
			return known.snapshot;
		},
		send: async command => replyOf(() => void execute(member, venue, command)),
		query: async query => replyOf(() => answerQuery(member, venue, query)),
	};
}

function replyOf<Answer>(action: () => Answer): Reply<Answer> {
	try {
		return {answer: action()};
	} catch (error) {
		return {refusal: reasonOf(error)};
	}
}
