import {type ReactNode, useEffect} from 'react';
import {botsOffered, isOffered} from '../../client/offers.js';
import {isSameName} from '../../core/names.js';
import type {Command} from '../../protocol/commands.js';
import type {PartySnapshot} from '../../protocol/snapshot.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useIsShown} from '../../widgets/page/layer.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useParty, useSend} from '../connection.js';
import {useAskForSeatItems} from '../party/empty-seats.js';

export function isSeatOnOffer(party: PartySnapshot): boolean {
	return isOffered(party, 'dealIn') || isOffered(party, 'takeOver') || isOffered(party, 'askForSeat');
}

/** For somebody who joins a table in the middle of its game. */
export function SeatOffer(): ReactNode {
	const t = useTranslate();
	const party = useParty();
	const {pop} = useScreens();
	const send = useSend();
	const isShown = useIsShown();
	useGuard(true);
	// The game can end, or fill up, while they think about it.
	const isOpen = isSeatOnOffer(party);
	useEffect(() => {
		if (!isOpen && isShown) pop();
	}, [isOpen, isShown, pop]);
	const sending = (command: Command) => (): void => send(command, pop);
	const {name} = useConnection().snapshot;
	const emptySeats = useAskForSeatItems();
	// Somebody of the same name has most likely come back for that seat. Anybody else most likely has not.
	const own = emptySeats.filter(({holder}) => isSameName(holder, name));
	const items: MenuItem[] = [
		...own,
		...(isOffered(party, 'dealIn')
			? [{label: t('seat.dealMeIn'), explanation: t('seat.dealtIn'), choose: sending({type: 'dealIn'})}]
			: []),
		...botsOffered(party).map(bot => ({
			label: t('seat.takeOverFrom', {name: bot}),
			explanation: t('seat.takeOverExplanation'),
			choose: sending({type: 'takeOver', bot}),
		})),
		{label: t('seat.watchUntilNext'), choose: pop},
		...emptySeats.filter(item => !own.includes(item)),
	];
	return (
		<MenuPage
			title="Parlor"
			details={[t('party.tableCode', {code: party.code ?? ''})]}
			heading={t('seat.offer')}
			items={items}
			onBack={pop}
		/>
	);
}
