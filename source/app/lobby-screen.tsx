import type {ReactNode} from 'react';
import {gameCalled} from '../core/game-definition.js';
import {counted} from '../core/words.js';
import type {Command} from '../party/commands.js';
import type {Listing} from '../party/snapshot.js';
import {useTerminal} from '../terminal/context.js';
import {Confirm} from '../widgets/confirm.js';
import {type Binding, keys} from '../widgets/keys.js';
import type {MenuItem} from '../widgets/menu.js';
import {MenuPage} from '../widgets/menu-page.js';
import {useScreens} from '../widgets/screens.js';
import {useQuit} from '../widgets/surroundings.js';
import {shorten} from '../widgets/text.js';
import {TextPrompt} from '../widgets/text-prompt.js';
import {useViewport} from '../widgets/viewport.js';
import {useConnection, useSend} from './client.js';
import {lookItems} from './look-items.js';
import {titleLines} from './title.js';

const watchKey: Binding = {keys: ['w'], label: 'w', help: 'Watch a table without taking a seat.', rank: 2};
const giveUpKey: Binding = {...keys.remove, help: 'Give up your seat at a table.', rank: 2};
const TITLE = 'Parlor';

export function LobbyScreen(): ReactNode {
	const {games, client, snapshot} = useConnection();
	const definitions = games.map(({definition}) => definition);
	const tables = snapshot.lobby?.tables ?? [];
	const terminal = useTerminal();
	const viewport = useViewport();
	const screens = useScreens();
	const send = useSend();
	const quit = useQuit();
	const askFor = (question: string, initial: string, commandFor: (text: string) => Command): void =>
		screens.push(
			<TextPrompt
				title={TITLE}
				question={question}
				initial={initial}
				onSubmit={text => client.send(commandFor(text)).refusal}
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
		return {
			id: code,
			label: `${viewport.isCompact ? '' : `${code}  `}${title}, ${shorten(host, 12)}`,
			value: isOwn ? 'your seat' : state,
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
			choose: () => askFor('What is the code?', '', code => ({type: 'join', code})),
		},
		{
			label: 'Name',
			value: shorten(snapshot.name, 16),
			startsGroup: true,
			explanation: 'What the others see you as.',
			hint: 'change',
			choose: () => askFor('What is your name?', snapshot.name, name => ({type: 'callMe', name})),
		},
		...lookItems(terminal),
		{label: 'Quit', choose: quit},
	];
	return (
		<MenuPage
			title={TITLE}
			details={['Lobby', tables.length === 0 ? 'no tables yet' : counted(tables.length, 'table')]}
			heading={viewport.height - items.length >= 8 ? titleLines(viewport, terminal, items.length + 2, '') : undefined}
			items={items}
		/>
	);
}
