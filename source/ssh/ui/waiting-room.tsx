import {type ReactNode, useState} from 'react';
import {InGame} from '../../app/in-game.js';
import {describeKind, explainKind} from '../../app/seats.js';
import {type BotLevel, levels} from '../../core/levels.js';
import {stepFrom} from '../../core/lists.js';
import {type MenuItem, MenuPage} from '../../widgets/menu-page.js';
import type {Lobby} from '../lobby.js';
import type {Room} from '../room.js';
import type {Chair} from '../room-files.js';
import type {Visitor} from '../visitor.js';
import {RemovePlayer, seatCodeLine} from './table-parts.js';
import {useNotice} from './use-notice.js';

interface WaitingRoomProps {
	readonly lobby: Lobby;
	readonly room: Room;
	readonly visitor: Visitor;
}

/** A table before its game: people sit down, and the host adds bots and starts. */
export function WaitingRoom({lobby, room, visitor}: WaitingRoomProps): ReactNode {
	const {frame, trying} = useNotice(visitor);
	const [level, setLevel] = useState<BotLevel>('normal');
	const [leaver, setLeaver] = useState<string>();
	const {game, rules} = room.plan;
	const {host, presences} = room;
	const own = room.seatOf(visitor);
	const isHost = host === visitor;
	const waiting = `${host?.name ?? 'The host'} starts the game when everybody is here.`;
	const leave = (): void => room.leave(visitor);

	const chairItem = ({name, bot}: Chair, seat: number): MenuItem => {
		const canRemove = isHost && seat !== own;
		const roles = [
			seat === own && 'you',
			host && seat === room.seatOf(host) && 'host',
			presences[seat] === 'away' && 'away',
		];
		return {
			id: `seat ${name}`,
			label: `${seat + 1}. ${name}`,
			value: bot ? describeKind(bot) : roles.filter(Boolean).join(', ') || 'ready',
			startsGroup: seat === 0,
			explanation: isHost ? undefined : waiting,
			hint: canRemove && 'remove',
			choose: () => canRemove && (bot ? room.remove(visitor, seat) : setLeaver(name)),
		};
	};
	const start: MenuItem = {
		label: 'Start the game',
		explanation:
			room.chairs.length < game.seats.least ? 'Wait for a friend, or add a bot.' : 'Start when everybody is here.',
		hint: room.chairs.length >= game.seats.least && 'start',
		choose: trying(() => room.start(visitor)),
	};
	const addBot: MenuItem = {
		label: 'Add a bot',
		value: level,
		explanation: explainKind(level),
		hint: 'add',
		choose: trying(() => room.addBot(visitor, level)),
		adjust: step => setLevel(stepFrom(levels, level, step)),
	};
	const sit: MenuItem =
		own === undefined
			? {
					id: 'sit',
					label: 'Take a seat',
					explanation: 'You are watching.',
					choose: trying(() => lobby.sitDown(visitor, room)),
				}
			: {
					id: 'sit',
					label: 'Only watch',
					explanation: 'Free your seat, and stay to watch.',
					choose: () => room.standUp(visitor),
				};
	const items = [
		...(isHost ? [start] : []),
		...room.chairs.map(chairItem),
		...(isHost && !room.whyFull ? [addBot] : []),
		...(own === undefined && room.whyFull ? [] : [{...sit, startsGroup: true}]),
		{label: 'Leave the table', choose: leave},
	];

	return (
		<InGame game={game} rules={rules}>
			{leaver !== undefined && isHost ? (
				<RemovePlayer room={room} host={visitor} name={leaver} onDone={() => setLeaver(undefined)} />
			) : (
				<MenuPage
					{...frame}
					title={game.title}
					details={[game.ruleBook.summarize(rules)]}
					heading={`Friends join with the code ${room.code}.\n${own === undefined ? '' : seatCodeLine(visitor)}`.trim()}
					items={items}
					onBack={leave}
				/>
			)}
		</InGame>
	);
}
