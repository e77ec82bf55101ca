import {IllegalArgumentException, reasonOf} from '../core/errors.js';
import type {Client, Command, Reply} from '../protocol/commands.js';
import type {Snapshot} from '../protocol/snapshot.js';
import {shareUnchanged} from '../utils/structural-sharing.js';
import {obeyAboutThePast} from './commands/looking-back.js';
import {obeyAboutPeople} from './commands/people.js';
import {obeyAboutPlan} from './commands/plan.js';
import {obeyAboutPlay} from './commands/play.js';
import {describeParty} from './describe.js';
import type {Lobby} from './lobby/lobby.js';
import type {Member} from './member.js';
import type {Party} from './party.js';
import {noteHostActive, settle} from './waiting.js';

/** Where a member finds their party: a lobby, or the one party of a keyboard. */
export interface Venue {
	partyOf(member: Member): Party | undefined;
	readonly lobby?: Lobby;
	/** Where there is no lobby to take a new name. A refusal throws. */
	setName?(name: string): void;
}

/** The only thing that a screen or line mode is given. Nothing live can be reached through it. */
export function clientOf(member: Member, venue: Venue): Client {
	let known: {readonly revision: number; readonly snapshot: Snapshot} | undefined;
	return {
		subscribe: member.subscribe,
		snapshot() {
			const revision = member.revision();
			if (known?.revision !== revision)
				known = {revision, snapshot: shareUnchanged(known?.snapshot, describe(member, venue))};
			return known.snapshot;
		},
		send(command) {
			try {
				return obey(member, venue, command) ?? {};
			} catch (error) {
				return {refusal: reasonOf(error)};
			}
		},
	};
}

function describe(member: Member, venue: Venue): Snapshot {
	const party = venue.partyOf(member);
	return {
		name: member.name,
		seatCode: venue.lobby && member.seatCode,
		feed: member.feed,
		party: party && describeParty(party, member),
		lobby: party ? undefined : venue.lobby?.describe(member),
		review: member.findings,
	};
}

function obey(member: Member, venue: Venue, command: Command): Reply | undefined {
	const partyFor = (): Party => {
		const party = venue.partyOf(member);
		if (party) return party;
		throw new IllegalArgumentException('You are not at a table.');
	};
	const change = (action: (party: Party) => Reply | undefined): Reply | undefined => {
		const party = partyFor();
		const reply = action(party);
		if (reply) return reply;
		const hasWoken = party.isHost(member) && noteHostActive(party);
		// A move has been published already, and is the one command that is sent often.
		if (command.type !== 'move' || party.ready.size > 0 || party.isLocal || hasWoken) settle(party);
		return undefined;
	};
	if (command.type === 'setName' && venue.setName) return void venue.setName(command.name);
	switch (command.type) {
		case 'open':
		case 'join':
		case 'spectate':
		case 'giveUp':
		case 'setName':
		case 'lookAround':
		case 'leaders':
			if (!venue.lobby)
				throw new IllegalArgumentException(
					command.type === 'leaders'
						? 'At one keyboard, "parlor stats" has the records.'
						: 'At one keyboard there are no other tables.',
				);
			return venue.lobby.obey(member, command);
		case 'say':
		case 'mute':
			if (!venue.lobby) throw new IllegalArgumentException('At one keyboard there is nobody to write to.');
			return venue.lobby.talk(member, command);
		case 'setGame':
		case 'setRules':
		case 'setClock':
		case 'setListed':
		case 'setCurtain':
		case 'start':
		case 'resetTally':
		case 'end':
			return change(party => void obeyAboutPlan(party, member, command));
		case 'move':
		case 'decline':
		case 'ready':
		case 'hurry':
		case 'nudge':
		case 'undo':
		case 'redo':
		case 'tip':
		case 'story':
			return change(party => obeyAboutPlay(party, member, command));
		case 'recall':
		case 'review':
		case 'stopReview':
		case 'playFrom':
			return change(party => obeyAboutThePast(party, member, command));
		case 'sit':
		case 'dealIn':
		case 'takeOver':
			return change(party => {
				if (party.personOf(member)?.role === 'watching') venue.lobby?.expectRoomFor(member);
				return void obeyAboutPeople(party, member, command);
			});
		default:
			return change(party => void obeyAboutPeople(party, member, command));
	}
}
