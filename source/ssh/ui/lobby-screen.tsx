import {type ReactNode, useState, useSyncExternalStore} from 'react';
import {titleLines} from '../../app/title.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {checkName} from '../../core/names.js';
import {counted} from '../../core/words.js';
import {useTerminal} from '../../terminal/context.js';
import {type Binding, keys} from '../../widgets/keys.js';
import {Layer} from '../../widgets/layer.js';
import {type MenuItem, MenuPage} from '../../widgets/menu-page.js';
import {useQuit} from '../../widgets/page.js';
import {useRoom} from '../../widgets/room.js';
import {shorten} from '../../widgets/text.js';
import {TextPrompt} from '../../widgets/text-prompt.js';
import type {Lobby} from '../lobby.js';
import type {Room} from '../room.js';
import type {Visitor} from '../visitor.js';
import {lookItems} from './look-items.js';
import {NewTable} from './new-table.js';
import {GiveUpSeat} from './table-parts.js';
import {useNotice} from './use-notice.js';

interface LobbyScreenProps {
	readonly games: readonly GameDefinition[];
	readonly lobby: Lobby;
	readonly visitor: Visitor;
}

const watchKey: Binding = {keys: ['w'], label: 'w', help: 'Watch a table without taking a seat.', rank: 2};
const giveUpKey: Binding = {...keys.remove, help: 'Give up your seat at a table.', rank: 2};

const TITLE = 'Parlor';

export function LobbyScreen({games, lobby, visitor}: LobbyScreenProps): ReactNode {
	useSyncExternalStore(lobby.subscribe, lobby.revision);
	const terminal = useTerminal();
	const space = useRoom();
	const quit = useQuit();
	const {frame} = useNotice(visitor);
	const [step, setStep] = useState<'code' | 'name' | {readonly leaving: Room} | GameDefinition>();
	const close = (): void => setStep(undefined);
	const rooms = lobby.tablesFor(visitor);

	const roomItem = (room: Room): MenuItem => {
		const {game, rules} = room.plan;
		const isOwn = room.seatOf(visitor) !== undefined;
		const state = room.sitting?.isOver
			? 'finished'
			: room.hasStarted
				? 'playing'
				: room.whyFull
					? 'full'
					: 'seats free';
		return {
			id: room.code,
			label: `${space.isCompact ? '' : `${room.code}  `}${game.title}, ${shorten(room.host?.name ?? room.chairs[0]?.name ?? '', 12)}`,
			value: isOwn ? 'your seat' : state,
			explanation: `${space.isCompact ? `${room.code}. ` : ''}${game.ruleBook.summarize(rules)}. ${room.chairs.map(({name, owner}) => (owner ? name : `${name} (bot)`)).join(', ')}.`,
			hint: isOwn ? 'go back' : room.whyFull ? 'watch' : 'join',
			choose: () => lobby.join(visitor, room),
			actions: [
				{binding: watchKey, hint: !isOwn && !room.whyFull && 'watch', run: () => lobby.watch(visitor, room)},
				...(isOwn ? [{binding: giveUpKey, hint: 'give up', run: () => setStep({leaving: room})}] : []),
			],
		};
	};
	const items: MenuItem[] = [
		...rooms.map(roomItem),
		...games.map((game, index) => ({
			label: `New ${game.title} table`,
			startsGroup: index === 0,
			explanation: game.summary,
			choose: () => setStep(game),
		})),
		{
			label: 'Enter a code',
			explanation: "A table's code, or the code that gets a guest their seat back.",
			choose: () => setStep('code'),
		},
		{
			label: 'Name',
			value: shorten(visitor.name, 16),
			startsGroup: true,
			explanation: 'What the others see you as.',
			hint: 'change',
			choose: () => setStep('name'),
		},
		...lookItems(terminal),
		{label: 'Quit', choose: quit},
	];

	function further(): ReactNode {
		if (step === 'code')
			return (
				<TextPrompt
					title={TITLE}
					question="What is the code?"
					onSubmit={code => lobby.follow(visitor, code)}
					onCancel={close}
				/>
			);
		if (step === 'name') {
			const rename = (text: string): void => {
				visitor.rename(checkName(text));
				close();
			};
			return (
				<TextPrompt
					title={TITLE}
					question="What is your name?"
					initial={visitor.name}
					onSubmit={rename}
					onCancel={close}
				/>
			);
		}
		if (step && 'leaving' in step) {
			const giveUp = (): void => {
				step.leaving.standUp(visitor);
				close();
			};
			return <GiveUpSeat room={step.leaving} onYes={giveUp} onNo={close} />;
		}
		return step && <NewTable game={step} onCreate={plan => lobby.create(visitor, plan)} onBack={close} />;
	}

	return (
		<>
			<Layer isHidden={step !== undefined}>
				<MenuPage
					{...frame}
					title={TITLE}
					details={['Lobby', rooms.length === 0 ? 'no tables yet' : counted(rooms.length, 'table')]}
					heading={space.height - items.length >= 8 ? titleLines(space, terminal, items.length + 2, '') : undefined}
					items={items}
				/>
			</Layer>
			{further()}
		</>
	);
}
