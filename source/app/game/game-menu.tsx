import type {ReactNode} from 'react';
import {isOffered} from '../../client/offers.js';
import {seatsOf} from '../../client/table.js';
import {seatCodeLine} from '../../client/wording.js';
import {lineList, msg, sentences} from '../../messages/message.js';
import {bindings, explainBinding} from '../../widgets/keys/bindings.js';
import {useKeyFor} from '../../widgets/keys/key-names.js';
import {useKeymap} from '../../widgets/keys/use-keymap.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTalk} from '../../widgets/page/surroundings.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame, useParty, useSend} from '../connection.js';
import {useServerItems} from '../hosting/server-screen.js';
import {useSeatRequestItems} from '../party/empty-seats.js';
import {LineUp, lineUpLayout} from '../party/line-up.js';
import {endingWith, usePeopleItems, useTakeHostItem} from '../party/people-items.js';
import {useClockItem, useHandItems, useWhoCanJoinItem} from '../party/plan-items.js';
import {rulesInForce} from '../rules-help.js';
import {useSettingsItem} from '../settings/settings-screen.js';
import {HistoryScreen} from '../talk/history-screen.js';
import {phrasesHint} from '../talk/talk.js';
import {useGameInView} from './game-context.js';
import {partingOf} from './parting.js';
import {useShortcuts} from './use-shortcuts.js';

/** The way out that keeps whatever there is to come back to. */
export function useExitItem(): MenuItem {
	const {snapshot} = useConnection();
	const t = useTranslate();
	const {kind, table: live} = useParty();
	const isShared = kind === 'shared';
	const {table} = useGameInView();
	const send = useSend();
	const isOver = !live || live.outcome !== undefined;
	return {
		label: isShared ? t('lobby.title') : t('menu.main'),
		explanation: isOver ? (isShared ? t('game.leaveExplanation') : undefined) : t(partingOf(snapshot, table)),
		choose: () => send({type: isShared && isOver ? 'leave' : 'stepOut'}),
	};
}

export function GameMenu(): ReactNode {
	const {snapshot} = useConnection();
	const t = useTranslate();
	const keyFor = useKeyFor();
	const keymap = useKeymap();
	const party = useParty();
	const isShared = party.kind === 'shared';
	const {table, isPast, markRead, quit} = useGameInView();
	const {definition, Board} = useGame(table.game);
	const title = t(definition.title);
	const screens = useScreens();
	const send = useSend();
	const shortcuts = useShortcuts();
	const clockItem = useClockItem();
	const whoCanJoinItem = useWhoCanJoinItem();
	const exit = useExitItem();
	const talk = useTalk();
	const {width, height} = useViewport();
	const isLive = !table.outcome && !isPast;
	const isSeated = seatsOf(table).length > 0;
	const parting = isLive ? partingOf(snapshot, table) : undefined;
	const end = (): void => {
		markRead();
		send({type: 'end', number: table.number});
	};
	const asking = (question: string, yes: string, onYes: () => void) => (): void =>
		screens.push(
			<Confirm title={title} question={question} yes={yes} no={t('game.keepPlaying')} isFinal onYes={onYes} />,
		);

	const items: (MenuItem | false)[] = [
		{label: t('game.continue'), choose: screens.pop},
		...useSeatRequestItems(),
		...shortcuts
			.filter(({hint}) => hint)
			.map(({label, binding, run}) => ({label, explanation: t(explainBinding(binding, keymap)), choose: run})),
		{
			label: t('players.title'),
			startsGroup: true,
			explanation: t('game.playersExplanation'),
			choose: () => screens.push(<PlayersScreen />),
		},
		{
			label: isShared ? t('game.movesAndTalk') : t('game.movesSoFar'),
			explanation: t(bindings.story.help),
			choose: () => screens.push(<HistoryScreen number={table.number} pieceStyle={Board.pieceStyle} />),
		},
		talk !== undefined && {
			label: t('talk.saySomething'),
			explanation: t(phrasesHint(keyFor)),
			choose() {
				screens.pop();
				talk.open('');
			},
		},
		{
			label: t('rules.title'),
			explanation: t('game.rulesExplanation'),
			choose: () =>
				screens.push(<Reader title={t('rules.title')} sections={rulesInForce(definition, table.rules, t)} />),
		},
		...useHandItems(definition),
		useSettingsItem(),
		...useServerItems(),
		useTakeHostItem(),
		isOffered(party, 'setClock') && clockItem,
		isOffered(party, 'setClosed') && whoCanJoinItem,
		!isShared && {
			label: t('game.new'),
			startsGroup: true,
			explanation: t(sentences(msg('game.samePlayers'), parting)),
			choose: end,
		},
		isShared &&
			isOffered(party, 'end') &&
			isLive && {
				label: t('game.end'),
				explanation: t('game.endExplanation'),
				choose: asking(t('game.endQuestion'), t('game.endYes'), end),
			},
		isShared &&
			isLive &&
			isSeated && {
				label: t('seat.giveUpMine'),
				explanation: t('seat.giveUpExplanation'),
				choose: asking(t('seat.giveUpToBot'), t('seat.giveUp'), () => send({type: 'leave'})),
			},
		{...exit, startsGroup: isShared},
		{label: t('menu.quit'), explanation: parting && t(parting), choose: quit},
	];
	const shown = items.filter(item => item !== false);
	const players = table.seats.filter(({isGone}) => !isGone);
	// The list comes first, with a row above it and one between each two of its groups.
	const lineUp = lineUpLayout(players, width, height - shown.length - 3);

	return (
		<MenuPage
			title={title}
			details={[t('game.menu')]}
			heading={
				party.kind === 'shared'
					? t(lineList(msg('party.tableCode', {code: party.code}), isSeated && seatCodeLine(snapshot.seatCode)))
					: lineUp && <LineUp players={players} size={lineUp.size} width={width} />
			}
			headingRows={lineUp?.rows}
			items={shown}
			actions={shortcuts}
			onBack={screens.pop}
		/>
	);
}

function PlayersScreen(): ReactNode {
	const t = useTranslate();
	const {pop} = useScreens();
	const {games} = useParty();
	return (
		<MenuPage
			title={t('players.title')}
			details={games > 0 ? [t('players.withWins')] : []}
			items={endingWith(usePeopleItems(), {label: t('common.back'), choose: pop})}
			onBack={pop}
		/>
	);
}
