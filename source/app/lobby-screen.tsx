import type {ReactNode} from 'react';
import {gameCalled} from '../core/game-definition.js';
import {counted} from '../core/words.js';
import type {Listing, Presence} from '../party/snapshot.js';
import {whereaboutsOf} from '../party/wording.js';
import {fit, shorten} from '../terminal/text.js';
import {Confirm} from '../widgets/confirm.js';
import {type Binding, keys} from '../widgets/keys.js';
import type {MenuItem} from '../widgets/menu.js';
import {useScreens} from '../widgets/screens.js';
import {muted} from '../widgets/spans.js';
import {useQuit} from '../widgets/surroundings.js';
import {TextPrompt} from '../widgets/text-prompt.js';
import {useViewport} from '../widgets/viewport.js';
import {useConnection, useSend} from './client.js';
import {GatheringPage, useTalkItems} from './gathering-page.js';
import {useHosted} from './hosted.js';
import {useInviteItem} from './invite-screen.js';
import {LeaderboardScreen} from './records/leaderboard-screen.js';
import {useNameItem, useSettingsItem} from './settings/settings-screen.js';
import {StopHosting} from './stop-hosting.js';
import {tintsFor} from './tints.js';

const watchKey: Binding = {keys: ['w'], label: 'w', help: 'Watch a table without taking a seat.', rank: 2};
const giveUpKey: Binding = {...keys.remove, help: 'Give up your seat at a table.', rank: 2};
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
		return {
			id: code,
			label,
			// In the columns of the settings below, the host's name would have no room.
			draw: (isSelected, width) => [
				{text: fit(label, width - standing.length - 1), bold: isSelected, color: isSelected ? 'accent' : undefined},
				muted(` ${standing}`),
			],
			explanation: `${viewport.isCompact ? `${code}. ` : ''}${ruleBook.summarize(rules)}. ${names.join(', ')}.`,
			hint: isOwn ? 'go back' : 'join',
			choose: () => send({type: isOwn ? 'spectate' : 'join', code}),
			actions: [
				isOwn
					? {binding: giveUpKey, hint: 'give up', run: giveUp}
					: {binding: watchKey, hint: 'watch', run: () => send({type: 'spectate', code})},
			],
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
		const {name, isYou, isMuted, isAtTable, code} = person;
		const where = isYou ? 'you' : `${isAtTable ? (code ?? 'playing') : 'lobby'}${isMuted ? ', muted' : ''}`;
		const mute = (): unknown => send({type: 'mute', name, isMuted: !isMuted, isForAll: false});
		const canMute = !isYou && !isAtTable;
		return {
			id: `person ${name} ${isYou}`,
			label: name,
			startsGroup: row === 0,
			draw: (isSelected, width) => [
				{text: fit(name, width - where.length - 1), bold: true, color: isSelected ? 'accent' : tintOf(name)},
				muted(` ${where}`),
			],
			explanation: `${name} is ${whereaboutsOf(person)}.`,
			hint: canMute ? (isMuted ? 'unmute' : 'mute') : code !== undefined && 'join them',
			choose: () => (canMute ? mute() : code && send({type: 'join', code})),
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
			corner={`${people.length} here`}
			banner="Parlor"
			left={{title: 'Tables', items}}
			right={{title: 'People', items: [...people.map(presenceItem), ...more]}}
			share={0.62}
			controls={mayBeBack ? [{text: WAYS_BACK.find(text => text.length <= viewport.width) ?? ''}] : []}
			actions={[]}
		/>
	);
}
