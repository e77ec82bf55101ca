import {type ReactNode, useEffect} from 'react';
import type {Command} from '../../protocol/commands.js';
import type {Offers} from '../../protocol/snapshot.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import {useIsShown} from '../../widgets/layer.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {useParty, useSend} from '../client.js';
import {DEALT_IN} from '../party/person-screen.js';

export function isSeatOnOffer({dealIn, takeOver}: Offers): boolean {
	return Boolean(dealIn?.length) || takeOver.length > 0;
}

/** For somebody who joins a table in the middle of its game. */
export function SeatOffer(): ReactNode {
	const {offers, code} = useParty();
	const {pop} = useScreens();
	const send = useSend();
	const isShown = useIsShown();
	useGuard(true);
	// The game can end, or fill up, while they think about it.
	const isOpen = isSeatOnOffer(offers);
	useEffect(() => {
		if (!isOpen && isShown) pop();
	}, [isOpen, isShown, pop]);
	const sending = (command: Command) => (): void => {
		if (send(command)) pop();
	};
	const items: MenuItem[] = [
		...(offers.dealIn?.length ? [{label: 'Deal me in', explanation: DEALT_IN, choose: sending({type: 'dealIn'})}] : []),
		...offers.takeOver.map(({bot}) => ({
			label: `Take over from ${bot}`,
			explanation: "You get that bot's cards and score.",
			choose: sending({type: 'takeOver', bot}),
		})),
		{label: 'Watch until the next game', choose: pop},
	];
	return (
		<MenuPage
			title="Parlor"
			details={[`Table ${code}`]}
			heading="The game has begun. Do you want a seat now?"
			items={items}
			onBack={pop}
		/>
	);
}
