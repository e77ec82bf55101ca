import type {AddressInfo} from 'node:net';
import {showEndpoint} from '../../client/endpoint.js';
import {commandFor, type Invitation} from '../../client/invitation.js';
import {reasonOf} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {checkReceived} from '../../party/commands/index.js';
import type {Lobby} from '../../party/lobby/lobby.js';
import type {Member} from '../../party/member.js';
import {type Admin, adminCommandSchema, type VisitorDetails} from '../../protocol/admin.js';
import {filesBehind} from '../../storage/retries.js';
import type {Bans} from './bans.js';
import {KEYBOARD, type Operator} from './operator.js';

interface AdminOptions {
	readonly version: string;
	readonly bound: AddressInfo;
	readonly invitation: () => Invitation;
	readonly lobby: Lobby;
	readonly operator: Operator;
	readonly bans: Bans;
}

/** A server of this process, as its operator sees it. */
export function adminOf({version, bound, invitation: invite, lobby, operator, bans}: AdminOptions): Admin {
	const started = lobby.clock.now();
	return {
		async overview() {
			const invitation = invite();
			return {
				version,
				pid: process.pid,
				uptime: Math.floor((lobby.clock.now() - started) / 1000),
				stopsIn: operator.secondsToStop,
				address: showEndpoint({host: bound.address, port: bound.port}),
				command: commandFor(invitation),
				problems: [...savingProblems(lobby), ...(invitation.obstacle ? [invitation.obstacle] : [])],
				visitors: lobby.members.map(member => detailsOf(member, lobby)),
				tables: lobby.parties.all.map(party => lobby.parties.listingOf(party)),
				bans: bans.all,
			};
		},
		async send(received) {
			try {
				return {answer: await operator.perform(checkReceived(adminCommandSchema, received))};
			} catch (error) {
				return {refusal: reasonOf(error)};
			}
		},
	};
}

function savingProblems({parties}: Lobby): Message[] {
	const games = parties.all.flatMap(({code, table}) => {
		const problem = table?.journal?.problem;
		return problem ? msg('admin.gameNotSaved', {code: `${code}`, problem}) : [];
	});
	return [...games, ...filesBehind().map(file => msg('admin.fileBehind', {file}))];
}

function detailsOf(member: Member, lobby: Lobby): VisitorDetails {
	const {name, address, fingerprint, network} = member.identity;
	const isAtKeyboard = network === KEYBOARD;
	return {
		name,
		code: lobby.partyOf(member)?.code,
		address,
		fingerprint: isAtKeyboard ? undefined : fingerprint,
		isAtKeyboard,
		roundTrip: Math.round(member.roundTrip),
	};
}
