import type {ReactNode} from 'react';
import {isOffered, namesOffered} from '../../client/offers.js';
import {shorten} from '../../terminal/text.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useParty, useSend} from '../connection.js';

/** Leaves room for two names in a label. */
const NAME_WIDTH = 10;

/** For the host: an item for each seat that has been asked for. */
export function useSeatRequestItems(): MenuItem[] {
	const t = useTranslate();
	const party = useParty();
	const send = useSend();
	const screens = useScreens();
	return party.people.flatMap(({name, asksFor}) => {
		if (asksFor === undefined || !isOffered(party, 'giveSeat', {name: asksFor})) return [];
		return {
			id: `request ${name}`,
			label: t('seat.giveTo', {name: shorten(name, NAME_WIDTH), otherName: shorten(asksFor, NAME_WIDTH)}),
			explanation: t('seat.giveExplanation', {name: asksFor}),
			choose: () => send({type: 'giveSeat', name: asksFor, to: name}, screens.clear),
		};
	});
}

/** An item for each empty seat that this member can ask for. */
export function useAskForSeatItems(): (MenuItem & {readonly holder: string})[] {
	const t = useTranslate();
	const party = useParty();
	const send = useSend();
	const screens = useScreens();
	return namesOffered(party, 'askForSeat').map(name => ({
		holder: name,
		label: t(party.isHost ? 'seat.takeEmpty' : 'seat.askFor', {name: shorten(name, 2 * NAME_WIDTH)}),
		explanation: party.isHost ? t('seat.giveExplanation', {name}) : t('seat.askExplanation'),
		choose: () => send({type: 'askForSeat', name}, screens.clear),
	}));
}

/** Asks the host who is to have somebody's seat. */
export function GiveSeatScreen({holder}: {readonly holder: string}): ReactNode {
	const t = useTranslate();
	const {people, table} = useParty();
	const send = useSend();
	const {pop, clear} = useScreens();
	const isLive = table !== undefined && !table.outcome;
	const takers = people.filter(({bot, isAway, place}) => !bot && !isAway && !(isLive && place === 'seated'));
	const items: MenuItem[] = takers.map(({name}) => ({
		id: `person ${name}`,
		label: t.spell(name),
		choose: () => send({type: 'giveSeat', name: holder, to: name}, clear),
	}));
	return (
		<MenuPage
			title={t('players.title')}
			heading={t('seat.whoGetsIt', {name: holder})}
			items={[...items, {label: t('common.back'), startsGroup: true, choose: pop}]}
			onBack={pop}
		/>
	);
}
