import type {ReactNode} from 'react';
import {seatCodeLine} from '../../client/wording.js';
import type {PartySnapshot} from '../../protocol/snapshot.js';
import {shorten} from '../../terminal/text.js';
import {counted, listed} from '../../utils/text.js';
import {keys} from '../../widgets/keys/bindings.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/screens.js';
import {strong} from '../../widgets/spans.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection, useGame, useParty, useSend} from '../client.js';
import {GatheringPage, useTalkItems} from '../gathering-page.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {usePeopleItems} from './people-items.js';
import {usePlanItems} from './plan-items.js';

/** The one screen between games: what is played next, by whom, and how the evening stands. */
export function PartyScreen(): ReactNode {
	const party = useParty();
	const {seatCode} = useConnection().snapshot;
	const {width} = useViewport();
	const screens = useScreens();
	const send = useSend();
	const {code, people, games, offers} = party;
	const {title} = useGame(party.plan.game).definition;
	// It comes up by itself when the host ends a game.
	useGuard(code !== undefined && !party.isHost);

	const leave = (): void => {
		if (!code) send({type: 'stepOut'});
		else
			screens.push(
				<Confirm
					title="Parlor"
					question="Leave the table?"
					yes="Leave"
					no="Stay"
					isFinal
					onYes={() => send({type: 'leave'})}
				/>,
			);
	};
	const players = [
		...usePeopleItems(),
		...useTalkItems(),
		...(code ? [{label: 'Leave the table', choose: leave}] : []),
	];
	const here = people.filter(({bot, isAway}) => !bot && !isAway).length;
	return (
		<GatheringPage
			title="Parlor"
			details={[...(code ? [`Table ${code}`] : []), games > 0 ? `${counted(games, 'game')} played` : 'New game']}
			corner={code && `${here} here`}
			banner={title}
			left={{title: 'Next game', items: [useStartItem(party), ...usePlanItems()]}}
			right={{title: 'Players', corner: games > 0 ? 'Wins tonight' : undefined, items: players}}
			// A changed preset's title needs more room than a person does.
			share={0.53}
			controls={code ? [strong(shorten(`Friends join with the code ${code}.`, width))] : []}
			// A small window cuts the end off, and a guest's code matters more than who plays.
			aside={party.whyNotStart ? {after: seatCodeLine(seatCode)} : {before: seatCodeLine(seatCode)}}
			actions={[
				...(offers.nudge.length > 0 ? [{binding: keys.nudge, hint: 'nudge', run: () => send({type: 'nudge'})}] : []),
				{binding: keys.back, hint: code ? 'leave' : 'back', run: leave},
			]}
		/>
	);
}

/** The host starts. The others say that they are ready, which starts a rematch by itself. */
function useStartItem({isHost, whyNotStart, offers, table, people, goesOnAt}: PartySnapshot): MenuItem {
	const send = useSend();
	const seconds = useSecondsUntil(goesOnAt);
	const host = people.find(person => person.isHost)?.name ?? 'The host';
	const names = people.filter(({place}) => place === 'seated').map(({name}) => shorten(name, 12));
	const countdown = seconds === undefined ? undefined : `The next game begins within ${seconds} s.`;
	if (isHost) {
		return {
			id: 'start',
			label: 'Start the game',
			explanation: whyNotStart ?? countdown ?? `For ${listed(names, 'and')}.`,
			hint: !whyNotStart && 'start',
			choose: () => send({type: 'start'}),
		};
	}
	return {
		id: 'start',
		label: offers.ready ? "I'm ready" : `Waiting for ${shorten(host, 12)}`,
		explanation: whyNotStart ?? countdown ?? `${host} ${table ? 'may change' : 'chooses'} the game, and starts it.`,
		hint: offers.ready && 'ready',
		choose: () => offers.ready && send({type: 'ready'}),
	};
}
