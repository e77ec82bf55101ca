import {msg} from '../../messages/message.js';
import type {CommandOf, CommandType} from '../../protocol/commands.js';
import type {Lobby} from '../lobby/lobby.js';
import type {Member} from '../member.js';
import type {Handler, Handlers} from './handler.js';

/** For a command that leads to or from the server's other tables. */
function inLobby<Type extends CommandType>(
	run: (lobby: Lobby, member: Member, command: CommandOf<Type>) => void,
): Handler<Type> {
	return {
		whyNot: ({venue}) => (venue.lobby ? undefined : msg('lobby.noOtherTables')),
		run({venue, member}, command) {
			run(venue.lobby as Lobby, member, command);
			// The lobby's updates are queued. The sender gets theirs now, so that their next key meets the result.
			member.publish();
		},
	};
}

export const lobbyCommands = {
	open: inLobby((lobby, member, {game}) => lobby.open(member, game)),
	join: inLobby((lobby, member, {code}) => lobby.follow(member, code, 'playing')),
	spectate: inLobby((lobby, member, {code}) => lobby.follow(member, code, 'watching')),
	giveUp: inLobby((lobby, member, {code}) => lobby.giveUpSeat(member, code)),
	nextTable: {
		...inLobby<'nextTable'>((lobby, member) => lobby.goToNextTurn(member)),
		whyNot: ({venue, member}) => (venue.lobby?.nextTurnOf(member) ? undefined : msg('lobby.noTurnElsewhere')),
	},
	setName: {run: ({venue, member}, {name}) => venue.setName(member, name)},
} satisfies Partial<Handlers>;
