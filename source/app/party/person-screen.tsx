import type {ReactNode} from 'react';
import {levels} from '../../core/levels.js';
import type {Command} from '../../protocol/commands.js';
import type {PersonSnapshot} from '../../protocol/snapshot.js';
import {shorten} from '../../terminal/text.js';
import {capitalized} from '../../utils/text.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useConnection, useParty, useSend} from '../client.js';
import {describeKind, explainKind} from './people.js';

const TITLE = 'Players';

/** Leaves room for the rest of a label in the narrowest window. */
const NAME_WIDTH = 20;
export const DEALT_IN = 'A new seat, a full hand and the lowest score at the table.';

/** What this member can do about a person. Whatever is done leads back to the game, or to the party's screen. */
export function usePersonChoices(): (person: PersonSnapshot) => MenuItem[] {
	const {code, isHost, offers, table} = useParty();
	const {client} = useConnection();
	const screens = useScreens();
	const send = useSend();
	const isLive = table !== undefined && !table.outcome;
	const sending = (command: Command) => (): void => {
		if (send(command)) screens.clear();
	};
	const asking = (question: string, initial: string, commandFor: (name: string) => Command) => (): void =>
		screens.push(
			<TextPrompt
				title={TITLE}
				question={question}
				initial={initial}
				onSubmit={name => client.send(commandFor(name)).refusal}
				onDone={screens.clear}
			/>,
		);

	const takeOverChoices = (bot: string): MenuItem[] => {
		const offer = offers.takeOver.find(each => each.bot === bot);
		const explanation = 'The seat gets its new name, and keeps its cards and its score.';
		const known = (offer?.by ?? []).map(name => ({
			id: `take over ${name}`,
			label: code ? 'Take over this seat' : `${shorten(name, NAME_WIDTH)} takes over`,
			explanation,
			choose: sending({type: 'takeOver', bot, name}),
		}));
		const ask = asking(`Who takes over from ${bot}?`, '', name => ({type: 'takeOver', bot, name}));
		return offer && !code ? [...known, {label: 'Somebody new takes over…', explanation, choose: ask}] : known;
	};

	return ({name, bot, place, isYours, isMuted, isSilenced, isBarred}) => {
		const canTalk = code !== undefined && !bot && !isYours;
		const isInGame = isLive && place === 'seated';
		const isEditable = isHost && !isInGame && place !== 'gone' && (code ? bot !== undefined : !isLive);
		const kinds = (code ? levels : [undefined, ...levels]).filter(level => level !== bot);
		const remove = sending({type: 'remove', name});
		const askToRemove = (): void =>
			screens.push(
				<Confirm
					title={TITLE}
					question={`Remove ${name}?${isInGame ? ' A bot takes the seat.' : ''}`}
					yes="Remove"
					no="Keep them"
					isFinal
					onYes={remove}
				/>,
			);
		const choices: (MenuItem | false)[] = [
			isYours &&
				isInGame && {
					label: 'Hand the seat to a bot',
					explanation: 'It can be taken back at any time, from here.',
					choose: sending({type: 'handOver', name}),
				},
			...takeOverChoices(name),
			offers.dealOut.includes(name) && {
				label: isYours ? 'Leave the game' : 'Take out of the game',
				explanation: 'The hand goes under the pile, and the others play on.',
				choose: () =>
					screens.push(
						<Confirm
							title={TITLE}
							question={`Take ${name} out of this game?`}
							yes="Take them out"
							no="Keep playing"
							isFinal
							onYes={sending({type: 'dealOut', name})}
						/>,
					),
			},
			offers.dealIn?.includes(name) === true && {
				label: 'Deal in now',
				explanation: DEALT_IN,
				choose: sending({type: 'dealIn', name}),
			},
			offers.nudge.includes(name) && {
				label: 'Nudge',
				explanation: 'Rings their bell.',
				choose: sending({type: 'nudge'}),
			},
			isEditable &&
				!code && {
					label: 'Rename',
					explanation: 'The wins go with the new name.',
					choose: asking(`What is ${name} called?`, name, to => ({type: 'rename', name, to})),
				},
			...(isEditable ? kinds : []).map((level, index) => ({
				startsGroup: index === 0,
				label: capitalized(describeKind(level)),
				explanation: explainKind(level),
				choose: sending({type: 'setKind', name, level}),
			})),
			isYours &&
				place === 'watching' &&
				offers.sit && {label: 'Play in the next game', choose: sending({type: 'sit', name})},
			isYours &&
				!isInGame &&
				(place === 'seated' || place === 'queued') && {
					label: 'Only watch',
					startsGroup: isEditable,
					explanation: 'Sit out, and keep the wins.',
					choose: sending({type: 'watch', name}),
				},
			canTalk && {
				label: isMuted ? 'Unmute' : 'Mute',
				explanation: 'Only for you. They are not told.',
				choose: sending({type: 'mute', name, isMuted: !isMuted, isForAll: false}),
			},
			canTalk &&
				isHost && {
					label: `${isSilenced ? 'Unmute' : 'Mute'} for the table`,
					choose: sending({type: 'mute', name, isMuted: !isSilenced, isForAll: true}),
				},
			isEditable && {label: 'Remove', choose: remove},
			isHost &&
				canTalk &&
				!isBarred && {
					label: 'Remove',
					explanation: 'From then on they can watch, but neither play nor talk here.',
					choose: askToRemove,
				},
		];
		return choices.filter(choice => choice !== false);
	};
}

export function PersonScreen({name}: {readonly name: string}): ReactNode {
	const person = useParty().people.find(each => each.name === name);
	const choicesFor = usePersonChoices();
	const {pop} = useScreens();
	return (
		<MenuPage
			title={TITLE}
			heading={person ? name : `${name} has left.`}
			items={[...(person ? choicesFor(person) : []), {label: 'Back', startsGroup: true, choose: pop}]}
			onBack={pop}
		/>
	);
}
