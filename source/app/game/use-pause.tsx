import {isOffered} from '../../client/offers.js';
import {positionOf, seatsOf} from '../../client/table.js';
import {andList, msg, sentences} from '../../messages/message.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useParty, useSend} from '../connection.js';
import {useNextRung} from '../ladder/use-next-rung.js';
import {partyRecording} from '../replay/recording.js';
import {ReplayScreen} from '../replay/replay-screen.js';
import {ReviewScreen} from '../replay/review-screen.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {useGameInView} from './game-context.js';
import {useExitItem} from './game-menu.js';

interface Pause {
	/** What can be done at this result or score table. */
	readonly choices: readonly MenuItem[];
	/** Who is waited for, or that the others have gone on. */
	readonly news: string | undefined;
}

/** For a game that is over or between rounds. */
export function usePause(): Pause {
	const {client} = useConnection();
	const t = useTranslate();
	const party = useParty();
	const {people, goesOnAt, table: live, whyNotStart} = party;
	const mayBeReady = isOffered(party, 'ready');
	const {table, isPast, markRead, close} = useGameInView();
	const screens = useScreens();
	const send = useSend();
	const exit = useExitItem();
	const nextRung = useNextRung(table);
	const seconds = useSecondsUntil(goesOnAt);
	const ready = (): void => {
		markRead();
		send({type: 'ready', at: positionOf(table)});
	};
	const lookBack = [
		{label: t('replay.title'), Screen: ReplayScreen},
		{label: t('review.title'), Screen: ReviewScreen},
	].map(
		({label, Screen}): MenuItem => ({
			label,
			choose: () => screens.push(<Screen recording={partyRecording(client, table.number, markRead)} />),
		}),
	);
	const end = (): void => {
		markRead();
		send({type: 'end', number: table.number});
	};

	if (!table.outcome && table.interval === undefined) return {choices: [], news: undefined};
	if (isPast) {
		const begun = live?.number === table.number ? t('pause.roundBegun') : t('past.nextGameBegun');
		const news = live ? begun : t('pause.hostChoosing');
		return {choices: [{label: t('pause.goOn'), choose: close}, ...(table.outcome ? lookBack : [])], news};
	}
	const awaited = people.filter(({place, bot, isAway, isReady}) => place === 'seated' && !bot && !isAway && !isReady);
	const waiting = msg('pause.waitingFor', {
		people: andList(awaited.map(({name, isYours}) => (isYours ? msg('role.you') : name))),
	});
	const news =
		seconds === undefined
			? undefined
			: t(sentences(table.outcome ? msg('pause.gameSoon', {seconds}) : msg('pause.roundSoon', {seconds}), waiting));
	if (table.interval !== undefined) {
		const label = party.kind === 'shared' ? t('pause.ready') : t('pause.deal');
		return {choices: mayBeReady && seatsOf(table).length > 0 ? [{label, choose: ready}] : [], news};
	}

	const isSameCompany = people.every(
		({name, place}) => (place === 'seated') === table.seats.some(seat => seat.name === name),
	);
	const between: MenuItem = isOffered(party, 'end')
		? {label: t('pause.change'), choose: end}
		: {label: t('pause.backToTable'), choose: close};
	const next = people.filter(({place}) => place === 'seated').map(({name}) => name);
	return {
		choices: [
			...nextRung,
			...(mayBeReady ? [{label: isSameCompany ? t('pause.rematch') : t('party.nextGame'), choose: ready}] : []),
			// The row has no room for both.
			...(nextRung.length > 0 ? [] : [between]),
			...lookBack,
			exit,
		],
		news:
			news ?? (whyNotStart && t(whyNotStart)) ?? (isSameCompany ? undefined : t('pause.nextPlayers', {names: next})),
	};
}
