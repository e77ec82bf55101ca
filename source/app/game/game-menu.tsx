import type {ReactNode} from 'react';
import {seatCodeLine} from '../../client/wording.js';
import {keys} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';
import {useTalk} from '../../widgets/surroundings.js';
import {useConnection, useGame, useParty, useSend} from '../client.js';
import {endingWith, usePeopleItems, useTakeHostItem} from '../party/people-items.js';
import {useClockItem} from '../party/plan-items.js';
import {rulesInForce} from '../rules-help.js';
import {useSettingsItem} from '../settings/settings-screen.js';
import {HistoryScreen} from '../talk/history-screen.js';
import {useGameInView} from './game-context.js';
import {partingOf} from './parting.js';
import {seatsOf} from './use-hot-seat.js';
import {useShortcuts} from './use-shortcuts.js';

/** The way out that keeps whatever there is to come back to. */
export function useExitItem(): MenuItem {
	const {snapshot} = useConnection();
	const {code, table: live} = useParty();
	const {table} = useGameInView();
	const send = useSend();
	const isOver = !live || live.outcome !== undefined;
	return {
		label: code ? 'Lobby' : 'Main menu',
		explanation: isOver ? code && 'Leave the table.' : partingOf(snapshot, table),
		choose: () => send({type: code && isOver ? 'leave' : 'stepOut'}),
	};
}

export function GameMenu(): ReactNode {
	const {snapshot} = useConnection();
	const {code, isHost} = useParty();
	const {table, isPast, markRead, quit} = useGameInView();
	const {definition, Board} = useGame(table.game);
	const {title} = definition;
	const screens = useScreens();
	const send = useSend();
	const shortcuts = useShortcuts();
	const clockItem = useClockItem();
	const exit = useExitItem();
	const talk = useTalk();
	const isLive = !table.outcome && !isPast;
	const isSeated = seatsOf(table).length > 0;
	const parting = isLive ? partingOf(snapshot, table) : undefined;
	const end = (): void => {
		markRead();
		send({type: 'end', number: table.number});
	};
	const asking = (question: string, yes: string, onYes: () => void) => (): void =>
		screens.push(<Confirm title={title} question={question} yes={yes} no="Keep playing" isFinal onYes={onYes} />);

	const items: (MenuItem | false)[] = [
		{label: 'Continue', choose: screens.pop},
		...shortcuts
			.filter(({hint}) => hint)
			.map(({label, binding, run}) => ({label, explanation: binding.help, choose: run})),
		{
			label: 'Players',
			explanation: "Hand a seat to a bot, take over a bot's seat, and see tonight's wins.",
			choose: () => screens.push(<PlayersScreen />),
		},
		{
			label: code ? 'Moves and talk' : 'Moves so far',
			explanation: keys.story.help,
			choose: () => screens.push(<HistoryScreen number={table.number} toneOf={Board.toneOf} />),
		},
		talk !== undefined && {
			label: 'Say something',
			explanation: 'Up and Down offer ready phrases.',
			choose() {
				screens.pop();
				talk.open('');
			},
		},
		{
			label: 'Rules',
			explanation: 'The rules at this table.',
			choose: () => screens.push(<Reader title="Rules" sections={rulesInForce(definition, table.rules)} />),
		},
		useSettingsItem(),
		useTakeHostItem(),
		code !== undefined && isHost && clockItem,
		code === undefined && {
			label: 'New game',
			explanation: `With the same players. ${parting ?? ''}`.trim(),
			choose: end,
		},
		code !== undefined &&
			isHost &&
			isLive && {
				label: 'End the game',
				explanation: 'Everybody stays at the table, and it counts for nobody.',
				choose: asking('End the game for everybody?', 'End it', end),
			},
		code !== undefined &&
			isLive &&
			isSeated && {
				label: 'Give up my seat',
				explanation: 'A bot takes it, and you leave the table.',
				choose: asking('Give up your seat to a bot?', 'Give it up', () => send({type: 'leave'})),
			},
		exit,
		{label: 'Quit', explanation: parting, choose: quit},
	];
	return (
		<MenuPage
			title={title}
			details={['Menu']}
			heading={code && `Table ${code}\n${isSeated ? seatCodeLine(snapshot.seatCode) : ''}`.trim()}
			items={items.filter(item => item !== false)}
			actions={shortcuts}
			onBack={screens.pop}
		/>
	);
}

function PlayersScreen(): ReactNode {
	const {pop} = useScreens();
	const {games} = useParty();
	return (
		<MenuPage
			title="Players"
			details={games > 0 ? ['with their wins tonight'] : []}
			items={endingWith(usePeopleItems(), {label: 'Back', choose: pop})}
			onBack={pop}
		/>
	);
}
