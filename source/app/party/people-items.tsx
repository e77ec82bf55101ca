import {useState} from 'react';
import {type BotLevel, levels} from '../../core/levels.js';
import type {PersonSnapshot} from '../../protocol/snapshot.js';
import {stepFrom} from '../../utils/lists.js';
import {counted} from '../../utils/text.js';
import {keys} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/screens.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useConnection, useParty, useSend} from '../client.js';
import {useInviteItem} from '../hosting/invite-screen.js';
import {explainKind, personLine, rolesOf} from './people.js';
import {DEALT_IN, PersonScreen, usePersonChoices} from './person-screen.js';

const places = ['seated', 'queued', 'watching', 'gone'];

/** With one more item, set apart from the names if it would follow one. */
export function endingWith(items: readonly MenuItem[], last: MenuItem): MenuItem[] {
	return [...items, {...last, startsGroup: items.at(-1)?.draw !== undefined}];
}

export function useTakeHostItem(): MenuItem | false {
	const send = useSend();
	return (
		useParty().offers.takeHost && {
			label: "Take the host's role",
			explanation: 'The host has been idle for two minutes.',
			choose: () => send({type: 'takeHost'}),
		}
	);
}

/** Everybody in the party, and the ways to add to them. It is the same between games and in a game's menu. */
export function usePeopleItems(): MenuItem[] {
	const party = useParty();
	const {code, isHost, offers, table, games} = party;
	const {client} = useConnection();
	const screens = useScreens();
	const send = useSend();
	const invite = useInviteItem();
	const choicesFor = usePersonChoices();
	const [level, setLevel] = useState<BotLevel>('normal');
	const isLive = table !== undefined && !table.outcome;

	const personItem = (person: PersonSnapshot, row: number): MenuItem => {
		const {name, bot, place, wins} = person;
		const hasChoices = choicesFor(person).length > 0;
		const isEditable = isHost && !isLive && place !== 'gone' && (!code || bot !== undefined);
		const setKind = (kind: BotLevel | undefined): void => void send({type: 'setKind', name, level: kind});
		const roles = rolesOf(party, person);
		const tally = games > 0 && `${counted(wins, 'win')} tonight`;
		return {
			// At one keyboard a made-up name changes with the kind, and the cursor must stay.
			id: code ? `person ${name}` : `person ${row}`,
			label: name,
			draw: (isSelected, width) => personLine(party, person, isSelected, width),
			explanation:
				(bot || (!code && !tally)) && place === 'seated'
					? explainKind(bot)
					: `${name}${roles || tally ? ': ' : ''}${[roles, tally].filter(Boolean).join(', ')}.`,
			hint: hasChoices && 'choose',
			choose: () => hasChoices && screens.push(<PersonScreen name={name} />),
			adjust: isEditable && bot ? step => setKind(stepFrom(levels, bot, step)) : undefined,
			actions: isEditable
				? [
						...(code
							? []
							: [
									{binding: keys.swapKind, hint: bot ? 'human' : 'bot', run: () => setKind(bot ? undefined : 'normal')},
								]),
						{binding: keys.remove, hint: 'remove', run: () => send({type: 'remove', name})},
					]
				: [],
		};
	};
	const addPerson = (): void =>
		screens.push(
			<TextPrompt
				title="Players"
				question="Who else plays?"
				onSubmit={name => client.send({type: offers.dealIn ? 'dealIn' : 'addPerson', name}).refusal}
				onDone={offers.dealIn ? screens.clear : screens.pop}
			/>,
		);
	const resetTally = (): void =>
		screens.push(
			<Confirm
				title="Players"
				question="Set everybody's wins back to 0?"
				yes="Reset the tally"
				no="Keep it"
				isFinal
				onYes={() => send({type: 'resetTally'})}
			/>,
		);
	const more: (MenuItem | false)[] = [
		offers.addPerson && {
			label: 'Add a player…',
			explanation: offers.dealIn
				? `They are dealt in now. ${DEALT_IN}`
				: `Somebody at this keyboard${isLive ? ', for the next game' : ''}.`,
			hint: 'add',
			choose: addPerson,
		},
		offers.addBot && {
			label: 'Add a bot',
			value: level,
			explanation: explainKind(level),
			hint: 'add',
			choose: () => send({type: 'addBot', level}),
			adjust: step => setLevel(stepFrom(levels, level, step)),
		},
		code !== undefined &&
			Boolean(offers.dealIn?.length) && {
				label: 'Deal me in',
				explanation: DEALT_IN,
				choose: () => send({type: 'dealIn'}) && screens.clear(),
			},
		code !== undefined &&
			offers.sit && {
				label: isLive ? 'Play in the next game' : 'Take a seat',
				explanation: 'If every seat is taken, you queue for one.',
				choose: () => send({type: 'sit'}),
			},
		code !== undefined && invite,
		useTakeHostItem(),
		isHost &&
			!isLive &&
			games > 0 && {label: 'Reset the tally…', explanation: 'For a new evening.', choose: resetTally},
	];
	const people = party.people.toSorted((one, other) => places.indexOf(one.place) - places.indexOf(other.place));
	return [
		...people.map(personItem),
		...more.filter(item => item !== false).map((item, index) => ({...item, startsGroup: index === 0})),
	];
}
