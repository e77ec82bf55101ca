import {useState} from 'react';
import {isOffered} from '../../client/offers.js';
import {type Level, levels, usualLevels} from '../../core/levels.js';
import {commaList, msg, sentences} from '../../messages/message.js';
import type {PersonSnapshot} from '../../protocol/snapshot.js';
import {stepFrom} from '../../utils/lists.js';
import {type Action, type Binding, bindings} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useConnection, useParty, useSend} from '../connection.js';
import {useInviteItem} from '../hosting/invite-screen.js';
import {useSeatRequestItems} from './empty-seats.js';
import {explainKind, rolesOf} from './people.js';
import {PersonRow} from './person-row.js';
import {PersonScreen, usePersonChoices} from './person-screen.js';
import {usePersonSettings} from './person-settings.js';

const places = ['seated', 'queued', 'watching', 'gone'];

const seatKey: Binding = {intents: ['seatEarlier', 'seatLater'], help: msg('help.moveSeat'), rank: 2};

/** With one more item, set apart from the names if it would follow one. */
export function endingWith(items: readonly MenuItem[], last: MenuItem): MenuItem[] {
	return [...items, {...last, startsGroup: items.at(-1)?.content !== undefined}];
}

export function useTakeHostItem(): MenuItem | false {
	const t = useTranslate();
	const send = useSend();
	return (
		isOffered(useParty(), 'takeHost') && {
			label: t('host.take'),
			explanation: t('host.isIdle'),
			choose: () => send({type: 'takeHost'}),
		}
	);
}

/** Everybody in the party, and the ways to add to them. It is the same between games and in a game's menu. */
export function usePeopleItems(): MenuItem[] {
	const party = useParty();
	const {table, games} = party;
	const t = useTranslate();
	const isShared = party.kind === 'shared';
	const dealsInNewcomers = isOffered(party, 'dealIn', {isNewcomer: true});
	const {client} = useConnection();
	const screens = useScreens();
	const send = useSend();
	const invite = useInviteItem();
	const choicesFor = usePersonChoices();
	const settingsFor = usePersonSettings();
	const [level, setLevel] = useState<Level>('normal');
	const isLive = table !== undefined && !table.outcome;

	const personItem = (person: PersonSnapshot): MenuItem => {
		const {name, bot, place, wins} = person;
		const hasChoices = choicesFor(person).length + settingsFor(person).length > 0;
		const isEditable = isOffered(party, 'setKind', {name});
		const setKind = (kind: Level | undefined): void => send({type: 'setKind', name, level: kind});
		const tally = games > 0 && msg('players.winsTonight', {count: wins});
		const about = t(commaList([rolesOf(party, person), tally]));
		const actions: (Action | false)[] = [
			isEditable &&
				!isShared && {
					binding: bindings.swapKind,
					hint: bot ? t('players.human') : t('role.bot'),
					run: () => setKind(bot ? undefined : 'normal'),
				},
			isOffered(party, 'moveSeat', {name}) && {
				binding: seatKey,
				hint: t('hint.seat'),
				run: intent => send({type: 'moveSeat', name, step: intent === 'seatEarlier' ? -1 : 1}),
			},
			isEditable && {binding: bindings.remove, hint: t('hint.remove'), run: () => send({type: 'remove', name})},
		];
		return {
			id: `person ${name}`,
			label: name,
			content: isSelected => <PersonRow party={party} person={person} isSelected={isSelected} />,
			explanation:
				(bot || (!isShared && !tally)) && place === 'seated'
					? t(explainKind(bot))
					: about
						? t('players.about', {name, about})
						: `${t.spell(name)}.`,
			hint: hasChoices && t('hint.choose'),
			choose: () => hasChoices && screens.push(<PersonScreen name={name} />),
			adjust: isEditable && bot ? step => setKind(stepFrom(levelsBeside(bot), bot, step)) : undefined,
			actions: actions.filter(action => action !== false),
		};
	};

	const addPerson = (): void =>
		screens.push(
			<TextPrompt
				title={t('players.title')}
				question={t('players.whoElse')}
				onSubmit={name => client.send({type: dealsInNewcomers ? 'dealIn' : 'addPerson', name})}
				onDone={dealsInNewcomers ? screens.clear : screens.pop}
			/>,
		);
	const resetTally = (): void =>
		screens.push(
			<Confirm
				title={t('players.title')}
				question={t('tally.question')}
				yes={t('tally.yes')}
				no={t('common.keepIt')}
				isFinal
				onYes={() => send({type: 'resetTally'})}
			/>,
		);
	const more: (MenuItem | false)[] = [
		...useSeatRequestItems(),
		isOffered(party, 'addPerson') && {
			label: t('players.add'),
			explanation: dealsInNewcomers
				? t(sentences(msg('players.dealtInNow'), msg('seat.dealtIn')))
				: isLive
					? t('players.addForNextGame')
					: t('players.addExplanation'),
			hint: t('hint.add'),
			choose: addPerson,
		},
		isOffered(party, 'addBot') && {
			label: t('players.addBot'),
			value: t(`level.${level}`),
			explanation: t(explainKind(level)),
			hint: t('hint.add'),
			choose: () => send({type: 'addBot', level}),
			adjust: step => setLevel(stepFrom<Level>(usualLevels, level, step)),
		},
		isShared &&
			isOffered(party, 'dealIn') && {
				label: t('seat.dealMeIn'),
				explanation: t('seat.dealtIn'),
				choose: () => send({type: 'dealIn'}, screens.clear),
			},
		isShared &&
			isOffered(party, 'sit') && {
				label: isLive ? t('seat.playNext') : t('seat.take'),
				explanation: t('seat.takeExplanation'),
				choose: () => send({type: 'sit'}),
			},
		isShared && invite,
		useTakeHostItem(),
		isOffered(party, 'resetTally') &&
			games > 0 && {label: t('tally.reset'), explanation: t('tally.explanation'), choose: resetTally},
	];
	const people = party.people.toSorted((one, other) => places.indexOf(one.place) - places.indexOf(other.place));
	return [
		...people.map(personItem),
		...more.filter(item => item !== false).map((item, index) => ({...item, startsGroup: index === 0})),
	];
}

/** The usual levels, and among them that of a bot from the ladder. */
function levelsBeside(own: Level): Level[] {
	return levels.filter(level => level === own || usualLevels.some(usual => usual === level));
}
