import {type ReactNode, useSyncExternalStore} from 'react';
import {type PlayableGame, playableOf} from '../../widgets/board.js';
import type {Lobby} from '../lobby.js';
import type {Visitor} from '../visitor.js';
import {LobbyScreen} from './lobby-screen.js';
import {RemoteGame} from './remote-game.js';
import {WaitingRoom} from './waiting-room.js';

interface VisitorAppProps {
	readonly games: readonly PlayableGame[];
	readonly lobby: Lobby;
	readonly visitor: Visitor;
}

/** What one connection sees, which follows from where its visitor is. */
export function VisitorApp({games, lobby, visitor}: VisitorAppProps): ReactNode {
	useSyncExternalStore(visitor.subscribe, visitor.revision);
	const {room} = visitor;
	if (!room) return <LobbyScreen games={games.map(({definition}) => definition)} lobby={lobby} visitor={visitor} />;
	if (!room.sitting) return <WaitingRoom lobby={lobby} room={room} visitor={visitor} />;
	return (
		<RemoteGame
			key={room.record.match?.id}
			game={playableOf(games, room.plan.game)}
			room={room}
			sitting={room.sitting}
			visitor={visitor}
		/>
	);
}
