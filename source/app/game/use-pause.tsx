import {capitalized, listed} from '../../utils/text.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/screens.js';
import {useConnection, useParty, useSend} from '../client.js';
import {partyRecording} from '../replay/recording.js';
import {ReplayScreen} from '../replay/replay-screen.js';
import {ReviewScreen} from '../replay/review-screen.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {useGameInView} from './game-context.js';
import {useExitItem} from './game-menu.js';
import {seatsOf} from './use-hot-seat.js';

interface Pause {
	/** What can be done at this result or score table. */
	readonly choices: readonly MenuItem[];
	/** Who is waited for, or that the others have gone on. */
	readonly news: string | undefined;
}

/** For a game that is over or between rounds. */
export function usePause(): Pause {
	const {client} = useConnection();
	const {code, isHost, offers, people, goesOnAt, table: live, whyNotStart} = useParty();
	const {table, isPast, markRead, close} = useGameInView();
	const screens = useScreens();
	const send = useSend();
	const exit = useExitItem();
	const seconds = useSecondsUntil(goesOnAt);
	const ready = (): void => {
		markRead();
		send({type: 'ready', at: table});
	};
	const lookBack = Object.entries({Replay: ReplayScreen, Review: ReviewScreen}).map(
		([label, Screen]): MenuItem => ({
			label,
			choose: () => screens.push(<Screen recording={partyRecording(client, table.number, markRead)} />),
		}),
	);
	const what = table.outcome ? 'game' : 'round';
	const end = (): void => {
		markRead();
		send({type: 'end', number: table.number});
	};

	if (!table.outcome && table.interval === undefined) return {choices: [], news: undefined};
	if (isPast) {
		const news = live
			? `The next ${live.number === table.number ? 'round' : 'game'} has begun.`
			: 'The host is choosing the next game.';
		return {choices: [{label: 'Go on', choose: close}, ...(table.outcome ? lookBack : [])], news};
	}
	const awaited = people.filter(({place, bot, isAway, isReady}) => place === 'seated' && !bot && !isAway && !isReady);
	const names = awaited.map(({name, isYours}) => (isYours ? 'you' : name));
	const news =
		seconds === undefined
			? undefined
			: `The next ${what} begins within ${seconds} s. Waiting for ${listed(names, 'and')}.`;
	if (table.interval !== undefined) {
		const label = code ? 'Ready' : capitalized(table.interval);
		return {choices: offers.ready && seatsOf(table).length > 0 ? [{label, choose: ready}] : [], news};
	}

	const isSameCompany = people.every(
		({name, place}) => (place === 'seated') === table.seats.some(seat => seat.name === name),
	);
	const between: MenuItem = isHost
		? {label: 'Change game or rules', choose: end}
		: {label: 'Back to the table', choose: close};
	const next = people.filter(({place}) => place === 'seated').map(({name}) => name);
	return {
		choices: [
			...(offers.ready ? [{label: isSameCompany ? 'Rematch' : 'Next game', choose: ready}] : []),
			between,
			...lookBack,
			exit,
		],
		news: news ?? whyNotStart ?? (isSameCompany ? undefined : `Next: ${listed(next, 'and')}.`),
	};
}
