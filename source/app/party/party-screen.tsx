import {Text} from 'ink';
import type {ReactNode} from 'react';
import {isOffered} from '../../client/offers.js';
import {seatCodeLine} from '../../client/wording.js';
import {msg, sentences} from '../../messages/message.js';
import type {PartySnapshot} from '../../protocol/snapshot.js';
import {shorten} from '../../terminal/text.js';
import {bindings} from '../../widgets/keys/bindings.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame, useParty, useSend} from '../connection.js';
import {GatheringPage, useTalkItems} from '../gathering-page.js';
import {useServerItems} from '../hosting/server-screen.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {usePeopleItems} from './people-items.js';
import {usePlanItems} from './plan-items.js';

/** The one screen between games: what is played next, by whom, and how the evening stands. */
export function PartyScreen(): ReactNode {
	const t = useTranslate();
	const party = useParty();
	const {seatCode} = useConnection().snapshot;
	const screens = useScreens();
	const send = useSend();
	const {people, games} = party;
	const isShared = party.kind === 'shared';
	const {definition} = useGame(party.plan.game);
	const title = t(definition.title);
	const aside = t(sentences(seatCodeLine(seatCode), definition.ruleBook.remarkOn?.(party.plan.rules)));
	// It comes up by itself when the host ends a game.
	useGuard(isShared && !party.isHost);

	const leave = (): void => {
		if (!isShared) send({type: 'stepOut'});
		else
			screens.push(
				<Confirm
					title="Parlor"
					question={t('party.leaveQuestion')}
					yes={t('party.leaveYes')}
					no={t('common.stay')}
					isFinal
					onYes={() => send({type: 'leave'})}
				/>,
			);
	};
	const players = [
		...usePeopleItems(),
		...useTalkItems(),
		...useServerItems(),
		...(isShared ? [{label: t('party.leave'), choose: leave}] : []),
	];
	const here = people.filter(({bot, isAway}) => !bot && !isAway).length;
	return (
		<GatheringPage
			title="Parlor"
			details={[
				...(isShared ? [t('party.tableCode', {code: party.code})] : []),
				games > 0 ? t('party.gamesPlayed', {count: games}) : t('game.new'),
			]}
			corner={isShared ? t('gathering.here', {count: here}) : undefined}
			banner={title}
			players={people.filter(({place}) => place === 'seated')}
			left={{title: t('party.nextGame'), items: [useStartItem(party), ...usePlanItems()]}}
			right={{title: t('players.title'), corner: games > 0 ? t('party.winsTonight') : undefined, items: players}}
			// A changed preset's title needs more room than a person does.
			share={0.53}
			controls={
				isShared && (
					<Text bold wrap="truncate">
						{t('client.friendsJoin', {code: party.code})}
					</Text>
				)
			}
			// A small window cuts the end off, and a guest's code matters more than who plays.
			aside={party.whyNotStart ? {after: aside} : {before: aside}}
			actions={[
				...(isOffered(party, 'nudge')
					? [{binding: bindings.nudge, hint: t('hint.nudge'), run: () => send({type: 'nudge'})}]
					: []),
				{binding: bindings.back, hint: isShared ? t('hint.leave') : t('hint.back'), run: leave},
			]}
		/>
	);
}

/** The host starts. The others say that they are ready, which starts a rematch by itself. */
function useStartItem(party: PartySnapshot): MenuItem {
	const {isHost, whyNotStart, table, people, goesOnAt} = party;
	const t = useTranslate();
	const send = useSend();
	const seconds = useSecondsUntil(goesOnAt);
	const urgent = whyNotStart ?? (seconds === undefined ? undefined : msg('pause.gameSoon', {seconds}));
	if (isHost) {
		const names = people.filter(({place}) => place === 'seated').map(({name}) => shorten(name, 12));
		return {
			id: 'start',
			label: t('party.start'),
			explanation: t(urgent ?? msg('party.startFor', {names})),
			hint: isOffered(party, 'start') && t('hint.start'),
			choose: () => send({type: 'start'}),
		};
	}
	const name = people.find(person => person.isHost)?.name ?? t('party.theHost');
	const mayBeReady = isOffered(party, 'ready');
	return {
		id: 'start',
		label: mayBeReady ? t('party.ready') : t('party.waitingForHost', {name: shorten(name, 12)}),
		explanation: t(urgent ?? (table ? msg('party.hostMayChange', {name}) : msg('party.hostChooses', {name}))),
		hint: mayBeReady && t('hint.ready'),
		choose: () => mayBeReady && send({type: 'ready'}),
	};
}
