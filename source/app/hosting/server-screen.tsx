import {type ReactNode, useEffect, useState} from 'react';
import {gameCalled} from '../../core/game-definition.js';
import {commaList, msg, sentences} from '../../messages/message.js';
import {showCountdown} from '../../messages/times.js';
import type {Admin, AdminCommand, VisitorDetails} from '../../protocol/admin.js';
import {MAX_TALK_LENGTH} from '../../protocol/commands.js';
import {namesOf} from '../../table/setup.js';
import {shorten} from '../../terminal/text.js';
import {stepFrom} from '../../utils/lists.js';
import {useAwaitReply} from '../../widgets/keys/use-await-reply.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useConnection, useLoaded} from '../connection.js';
import {useHosted} from './hosted.js';

/** The host's snapshot does not change for what happens at other tables, so the server is asked this often. */
const REFRESH_MS = 1000;
const NAME_WIDTH = 16;
const minutesToStop = [1, 5, 15, 30];

/** For the host alone. */
export function useServerItems(): MenuItem[] {
	const t = useTranslate();
	const hosted = useHosted();
	const screens = useScreens();
	if (!hosted) return [];
	const choose = (): void => screens.push(<ServerScreen admin={hosted.admin} />);
	return [{label: t('server.item'), explanation: t('server.explanation'), choose}];
}

/** What `parlor admin` can do, as a menu. */
function ServerScreen({admin}: {readonly admin: Admin}): ReactNode {
	const t = useTranslate();
	const games = useConnection().games.map(({definition}) => definition);
	const screens = useScreens();
	const {say} = useNotices();
	const awaitReply = useAwaitReply();
	const [minutes, setMinutes] = useState(5);
	const [occasion, setOccasion] = useState(0);
	const refresh = (): void => setOccasion(performance.now());
	useEffect(() => {
		const timer = setInterval(() => setOccasion(performance.now()), REFRESH_MS);
		return () => clearInterval(timer);
	}, []);
	const {
		visitors = [],
		tables = [],
		bans = [],
		problems = [],
		stopsIn,
		address = '',
	} = useLoaded(admin.overview, occasion) ?? {};

	const perform = (command: AdminCommand): void =>
		awaitReply(admin.send(command), reply => {
			say(reply.refusal ?? reply.answer);
			refresh();
		});
	const askWhatToSay = (): void =>
		screens.push(
			<TextPrompt
				title={t('server.title')}
				question={t('server.sayQuestion')}
				maxLength={MAX_TALK_LENGTH}
				onSubmit={text => admin.send({type: 'say', text})}
			/>,
		);
	const visitorItem = (visitor: VisitorDetails): MenuItem => ({
		id: `visitor ${visitor.name}`,
		label: shorten(t.spell(visitor.name), NAME_WIDTH),
		value: visitor.code ? t('client.where.table', {code: visitor.code}) : t('client.where.lobby'),
		explanation: t('server.visitorExplanation', {
			address: visitor.address ?? '',
			time: msg('admin.milliseconds', {count: visitor.roundTrip}),
			isGuest: !visitor.fingerprint,
		}),
		choose: () => screens.push(<VisitorScreen visitor={visitor} perform={perform} />),
	});
	const tableItems = tables.map(
		({code, game, players}): MenuItem => ({
			label: t('server.closeTable', {code}),
			explanation: t(commaList([gameCalled(game, games).title, ...namesOf(players)])),
			choose: () =>
				screens.push(
					<Confirm
						title={t('server.title')}
						question={t('server.closeQuestion', {code})}
						yes={t('server.closeYes')}
						no={t('common.keepIt')}
						isFinal
						onYes={() => perform({type: 'close', code})}
					/>,
				),
		}),
	);
	const banItems = bans.map(
		({name, fingerprint, network = ''}): MenuItem => ({
			id: fingerprint ?? network,
			label: t('server.unban', {name: shorten(name, NAME_WIDTH)}),
			explanation: fingerprint ?? t('admin.guestsFrom', {network}),
			choose: () => perform({type: 'unban', name: fingerprint ?? network}),
		}),
	);
	const stopItem: MenuItem =
		stopsIn === undefined
			? {
					id: 'stop',
					label: t('server.stopAfter'),
					value: t('duration.minutes', {count: minutes}),
					explanation: t('server.stopExplanation'),
					choose: () => perform({type: 'stop', minutes}),
					adjust: step => setMinutes(stepFrom(minutesToStop, minutes, step)),
				}
			: {
					id: 'stop',
					label: t('server.cancelStop'),
					value: t(showCountdown(stopsIn)),
					choose: () => perform({type: 'cancelStop'}),
				};
	const groups: MenuItem[][] = [
		[{label: t('server.say'), explanation: t('server.sayExplanation'), choose: askWhatToSay}],
		visitors.filter(({isAtKeyboard}) => !isAtKeyboard).map(visitorItem),
		[...tableItems, ...banItems],
		[stopItem, {label: t('common.back'), choose: screens.pop}],
	];
	return (
		<MenuPage
			title={t('server.title')}
			details={[address]}
			corner={t('gathering.here', {count: visitors.length})}
			heading={problems.length > 0 ? t(sentences(...problems.slice(0, 1))) : undefined}
			items={groups.flatMap(group => group.map((item, index) => ({...item, startsGroup: index === 0})))}
			onBack={screens.pop}
		/>
	);
}

interface VisitorScreenProps {
	readonly visitor: VisitorDetails;
	readonly perform: (command: AdminCommand) => void;
}

function VisitorScreen({visitor: {name, fingerprint}, perform}: VisitorScreenProps): ReactNode {
	const t = useTranslate();
	const {pop} = useScreens();
	const doing = (type: 'kick' | 'ban') => (): void => {
		pop();
		perform({type, name});
	};
	const back = t('common.back');
	const items: MenuItem[] = [
		{label: t('server.kick'), explanation: t('server.kickExplanation'), choose: doing('kick')},
		{label: t('server.ban'), explanation: t(fingerprint ? 'server.banKey' : 'server.banGuest'), choose: doing('ban')},
		{label: back, startsGroup: true, choose: pop},
	];
	return (
		<MenuPage
			title={t('server.title')}
			heading={t('server.whatAbout', {name})}
			items={items}
			start={back}
			onBack={pop}
		/>
	);
}
