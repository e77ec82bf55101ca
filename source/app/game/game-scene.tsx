import {type ReactNode, useCallback, useEffect, useRef} from 'react';
import {isOwnTurn, ownLanguageOf, seatsOf} from '../../client/table.js';
import {storySentence} from '../../core/story.js';
import {lineList, msg} from '../../messages/message.js';
import {useTerminal} from '../../terminal/context.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import {Reader} from '../../widgets/page/reader.js';
import {ScreenStack, useScreens} from '../../widgets/page/screens.js';
import {useQuit} from '../../widgets/page/surroundings.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame, useParty} from '../connection.js';
import {useHosted} from '../hosting/hosted.js';
import {QuitQuestion} from '../quitting.js';
import {InLanguage} from '../settings/in-language.js';
import {UnderRules} from '../under-rules.js';
import {GameContext} from './game-context.js';
import {GameScreen} from './game-screen.js';
import {partingOf} from './parting.js';
import {isSeatOnOffer, SeatOffer} from './seat-offer.js';
import {type HotSeat, useHotSeat} from './use-hot-seat.js';
import type {ShownTable} from './use-shown-table.js';

/** One game's screens: its table, and the menus and questions that can come over it. */
export function GameScene(shown: ShownTable): ReactNode {
	const {table} = shown;
	const hotSeat = useHotSeat(table);
	const {sight} = hotSeat;
	// While bots move, the language stays that of whoever had the keyboard last. A result is for everybody.
	const reader = useRef<number>(undefined);
	reader.current = (sight.kind === 'curtain' ? sight.next : sight.viewer) ?? reader.current;
	return (
		<InLanguage language={ownLanguageOf(useParty(), table.outcome ? undefined : reader.current)}>
			<Screens shown={shown} hotSeat={hotSeat} />
		</InLanguage>
	);
}

function Screens({shown, hotSeat}: {readonly shown: ShownTable; readonly hotSeat: HotSeat}): ReactNode {
	const {table} = shown;
	const {snapshot} = useConnection();
	const t = useTranslate();
	const party = useParty();
	const {kind, table: live, people} = party;
	const title = t(useGame(table.game).definition.title);
	const {ring} = useTerminal();
	const screens = useScreens();
	const quit = useQuit();

	const isToMove = kind === 'shared' && isOwnTurn(live);
	useEffect(() => {
		if (isToMove) ring();
	}, [isToMove, ring]);

	// Only on arrival: whoever is here misses nothing.
	const missed = useRef(
		snapshot.feed.at(-1)?.kind === 'missed' ? snapshot.feed.filter(({kind}) => kind === 'missed') : [],
	);
	useEffect(() => {
		const [first, ...lines] = missed.current.splice(0);
		if (!first) return;
		const sections = [{heading: first.message, paragraphs: lines.map(storySentence)}];
		screens.push(<Reader title={title} sections={sections} isUnasked />);
	}, [screens, title]);

	// Somebody who comes to play while a game is on is asked how they want to get in.
	const wasQueued = useRef(false);
	const isQueued = people.some(({isYours, place}) => isYours && place === 'queued');
	const isSeatOffered = kind === 'shared' && isQueued && isSeatOnOffer(party);
	useEffect(() => {
		if (isSeatOffered && !wasQueued.current) screens.push(<SeatOffer />);
		wasQueued.current = true;
	}, [isSeatOffered, screens]);

	const question = t(lineList(msg('quit.midGame'), partingOf(snapshot, table)));
	const askToQuit = useCallback(
		() =>
			screens.push(
				<QuitQuestion quit={quit}>
					<Confirm title={title} question={question} yes={t('menu.quit')} no={t('game.keepPlaying')} onYes={quit} />
				</QuitQuestion>,
			),
		[screens, title, question, quit, t],
	);
	// A host is asked anyway.
	const isAtStake = !useHosted() && !table.outcome && seatsOf(table).length > 0;
	return (
		<GameContext value={{...shown, hotSeat, quit}}>
			<UnderRules game={table.game} rules={table.rules} onQuit={isAtStake ? askToQuit : undefined}>
				<ScreenStack>
					<GameScreen />
				</ScreenStack>
			</UnderRules>
		</GameContext>
	);
}
