import type {ReactNode} from 'react';
import {useState} from 'react';
import {whereaboutsOf} from '../client/wording.js';
import {gameCalled} from '../core/game-definition.js';
import type {Listing, Presence} from '../protocol/snapshot.js';
import {fit, shorten} from '../terminal/text.js';
import {counted} from '../utils/text.js';
import {type Binding, keys} from '../widgets/keys/bindings.js';
import {Confirm} from '../widgets/menu/confirm.js';
import type {MenuItem} from '../widgets/menu/menu.js';
import {useScreens} from '../widgets/screens.js';
import type {Line, Span} from '../widgets/spans.js';
import {lineWidth, muted, strong} from '../widgets/spans.js';
import {useQuit} from '../widgets/surroundings.js';
import {TextPrompt} from '../widgets/text-field/text-prompt.js';
import {useViewport} from '../widgets/viewport.js';
import {useConnection, useSend} from './client.js';
import {GatheringPage, useTalkItems} from './gathering-page.js';
import {useHosted} from './hosting/hosted.js';
import {useInviteItem} from './hosting/invite-screen.js';
import {StopHosting} from './hosting/stop-hosting.js';
import {LeaderboardScreen} from './records/leaderboard-screen.js';
import {useNameItem, useSettingsItem} from './settings/settings-screen.js';
import {tintsFor} from './talk/tints.js';

const watchKey: Binding = {keys: ['w'], label: 'w', help: 'Watch a table without taking a seat.', rank: 2};
const giveUpKey: Binding = {...keys.remove, help: 'Give up your seat at a table.', rank: 2};
type Choice = Pick<MenuItem, 'hint' | 'choose'>;

const TITLE = 'Parlor';
const WAYS_BACK = [
	'Had a seat? Choose "Enter a code", and your own code gets it back.',
	'Had a seat? Your code gets it back.',
];

export function LobbyScreen({onLineMode}: {readonly onLineMode: (() => void) | undefined}): ReactNode {
	const hosted = useHosted();
	const invite = useInviteItem();
	const talkItems = useTalkItems();
	const {games, client, snapshot} = useConnection();
	const tintOf = tintsFor(snapshot);
	const definitions = games.map(({definition}) => definition);
	const tables = snapshot.lobby?.tables ?? [];
	const viewport = useViewport();
	const screens = useScreens();
	const send = useSend();
	const quit = useQuit();
	// The row whose second choice Left or Right has turned to.
	const [turned, setTurned] = useState<string>();
	const eitherOf = (id: string, choices: readonly Choice[]): Choice & Pick<MenuItem, 'adjust'> => ({
		...(choices[Number(turned === id)] ?? choices[0] ?? {hint: false, choose() {}}),
		adjust: choices.length > 1 ? () => setTurned(turned === id ? undefined : id) : undefined,
	});
	const askForCode = (): void =>
		screens.push(
			<TextPrompt
				title={TITLE}
				question="What is the code?"
				onSubmit={code => client.send({type: 'join', code}).refusal}
			/>,
		);

	const tableItem = ({code, game, rules, host, players, state, isOwn}: Listing): MenuItem => {
		const {title, ruleBook} = gameCalled(game, definitions);
		const names = players.map(({name, bot}) => (bot ? `${name} (bot)` : name));
		const giveUp = (): void =>
			screens.push(
				<Confirm
					title={title}
					question={`Give up your seat${state === 'playing' ? ' to a bot' : ''}?`}
					yes="Give it up"
					no="Keep it"
					isFinal
					onYes={() => send({type: 'giveUp', code})}
				/>,
			);
		const label = `${viewport.isCompact ? '' : `${code}  `}${title}, ${shorten(host, 12)}`;
		const standing = isOwn ? 'your seat' : state;
		const watch = (): unknown => send({type: 'spectate', code});
		const choice = eitherOf(
			code,
			isOwn
				? [
						{hint: 'go back', choose: watch},
						{hint: 'give up', choose: giveUp},
					]
				: [
						{hint: 'join', choose: () => send({type: 'join', code})},
						{hint: 'watch', choose: watch},
					],
		);
		return {
			id: code,
			label,
			...choice,
			draw: (isSelected, width) =>
				rowOf(
					{text: label, bold: isSelected, color: isSelected ? 'accent' : undefined},
					isSelected ? choice : undefined,
					standing,
					width,
				),
			explanation: `${viewport.isCompact ? `${code}. ` : ''}${ruleBook.summarize(rules)}, ${standing}. ${names.join(', ')}.`,
			actions: [isOwn ? {binding: giveUpKey, run: giveUp} : {binding: watchKey, run: watch}],
		};
	};
	const items: MenuItem[] = [
		...tables.map(tableItem),
		...definitions.map(({id, title, summary}, index) => ({
			label: `New ${title} table`,
			startsGroup: index === 0,
			explanation: summary,
			choose: () => send({type: 'open', game: id}),
		})),
		{
			label: 'Enter a code',
			explanation: "A table's code, or the code that gets a guest their seat back.",
			choose: askForCode,
		},
		{
			label: 'Leaderboard',
			explanation: 'Who wins most on this server.',
			choose: () => screens.push(<LeaderboardScreen />),
		},
		{...useNameItem(), startsGroup: true},
		useSettingsItem(),
		...(onLineMode
			? [{label: 'Line mode', explanation: 'Sentences in place of a screen, for screen readers.', choose: onLineMode}]
			: []),
		...(hosted
			? [
					{
						label: 'Stop hosting',
						explanation: 'Back to the main menu.',
						choose: () => screens.push(<StopHosting yes="Stop" onYes={hosted.stop} />),
					},
				]
			: []),
		{label: 'Quit', choose: quit},
	];
	const presenceItem = (person: Presence, row: number): MenuItem => {
		const {name, isYou, isMuted, isAtTable, hasLeft, code} = person;
		const place = hasLeft ? 'left' : isAtTable ? (code ?? 'playing') : 'lobby';
		const where = isYou ? 'you' : `${place}${isMuted ? ', muted' : ''}`;
		const id = `person ${name} ${isYou}`;
		const mute = (): unknown => send({type: 'mute', name, isMuted: !isMuted, isForAll: false});
		const choice = eitherOf(id, [
			...(code ? [{hint: 'join them', choose: () => send({type: 'join', code})}] : []),
			...(isYou ? [] : [{hint: isMuted ? 'unmute' : 'mute', choose: mute}]),
		]);
		return {
			id,
			label: name,
			startsGroup: row === 0,
			...choice,
			draw: (isSelected, width) =>
				rowOf(
					{text: name, bold: true, color: isSelected ? 'accent' : tintOf(name)},
					isSelected ? choice : undefined,
					where,
					width,
				),
			explanation: `${name} is ${whereaboutsOf(person)}.`,
		};
	};
	// Nothing tells a guest who returns from one who is new.
	const mayBeBack = snapshot.seatCode !== undefined && !tables.some(({isOwn}) => isOwn);
	const people = snapshot.lobby?.people ?? [];
	const more = [...talkItems, ...(hosted ? [invite] : [])].map((item, index) => ({...item, startsGroup: index === 0}));
	return (
		<GatheringPage
			title={TITLE}
			details={['Lobby', tables.length === 0 ? 'no tables yet' : counted(tables.length, 'table')]}
			corner={`${people.filter(({hasLeft}) => !hasLeft).length} here`}
			banner="Parlor"
			left={{title: 'Tables', items}}
			right={{title: 'People', items: [...people.map(presenceItem), ...more]}}
			share={0.62}
			controls={mayBeBack ? [{text: WAYS_BACK.find(text => text.length <= viewport.width) ?? ''}] : []}
			actions={[]}
		/>
	);
}

/** A name and a note at the two ends. Under the cursor, a choice that Left and Right change takes the note's place. */
function rowOf(name: Span, choice: Pick<MenuItem, 'hint' | 'adjust'> | undefined, note: string, width: number): Line {
	const end = choice?.adjust ? [muted(' ◄ '), strong(`${choice.hint}`), muted(' ►')] : [muted(` ${note}`)];
	return [{...name, text: fit(name.text, width - lineWidth(end))}, ...end];
}
