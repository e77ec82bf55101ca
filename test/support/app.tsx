import {setImmediate} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {Box} from 'ink';
import {render} from 'ink-testing-library';
import {createRef} from 'react';
import {onTestFinished} from 'vitest';
import {App} from '../../source/app/app.js';
import {Shell} from '../../source/app/shell.js';
import {games} from '../../source/games/index.js';
import {decks} from '../../source/games/uno/model/decks/decks.js';
import {english} from '../../source/messages/translate.js';
import {clientOf} from '../../source/party/local-client.js';
import {Member} from '../../source/party/member.js';
import {Party} from '../../source/party/party.js';
import {newPlan} from '../../source/party/plan.js';
import {keepTime} from '../../source/party/time/waiting.js';
import {inMemory} from '../../source/puzzles/progress.js';
import {Trainer} from '../../source/puzzles/trainer.js';
import {Preferences} from '../../source/settings/preferences.js';
import {Log} from '../../source/table/log.js';
import {standardTerminal, TerminalContext} from '../../source/terminal/context.js';
import {Keyboard, KeyboardContext} from '../../source/terminal/input/keyboard.js';
import {TranslationContext} from '../../source/widgets/text/translation.js';
import {homeIn} from './home.js';
import {KEY} from './screen.js';
import {definitions, setupOf, tableOptions, uno} from './tables.js';
import {distant} from './transport.js';
import {faces, stacked} from './uno.js';
import {until} from './until.js';

chalk.level = 2;

/** Renders a screen with ink-testing-library, and gives it keys one at a time as the terminal adapter does. */
export function mount(screen, {t = english, ...look} = {}, link = undefined) {
	const forScreens = t.with({prefersLabels: true});
	let terminal = {...standardTerminal, ...look};
	const root = createRef();
	const keyboard = new Keyboard();
	const mounted = {hasQuit: false, root};
	const quit = () => {
		mounted.hasQuit = true;
	};
	const tree = () => (
		<Box ref={root} width={terminal.columns} flexShrink={0} flexDirection="column">
			<TerminalContext value={terminal}>
				<KeyboardContext value={keyboard}>
					<TranslationContext value={forScreens}>
						<Shell quit={quit}>{screen}</Shell>
					</TranslationContext>
				</KeyboardContext>
			</TerminalContext>
		</Box>
	);
	const ink = render(tree());
	onTestFinished(() => ink.unmount());

	const text = () => stripVTControlCharacters(ink.lastFrame());
	/** As the terminal adapter does before the next key, it waits for every reply, and for what that brings about. */
	async function settle() {
		do {
			const wasHeld = await keyboard.hold;
			const hadNews = await (link?.settle() ?? setImmediate());
			if (wasHeld || hadNews) ink.rerender(tree());
		} while (keyboard.hold);
	}

	return Object.assign(mounted, {
		ink,
		text,
		line: wanted =>
			text()
				.split('\n')
				.find(line => line.includes(wanted)) ?? '',
		sees: wanted => until(() => text().includes(wanted), text),
		async press(...keys) {
			await settle();
			for (const key of keys) {
				if (key === '' || !keyboard.offer(key, performance.now()))
					ink.stdin.write(key === KEY.escape ? '\x1b[27u' : key === KEY.backspace ? '\b' : key);
				ink.rerender(tree());
				await settle();
			}
			return text();
		},
		async pointAt(label) {
			for (
				let steps = 0;
				!text()
					.split('\n')
					.some(line => line.split('► ')[1]?.split('│')[0].includes(label));
				steps++
			) {
				if (steps > 30) throw new Error(`The cursor never reaches ${label}\n${text()}`);
				await mounted.press(KEY.down);
			}
		},
		async choose(label) {
			await mounted.pointAt(label);
			return mounted.press(KEY.enter);
		},
		change(changes) {
			terminal = {...terminal, ...changes};
			link?.catchUp();
			ink.rerender(tree());
			return text();
		},
	});
}

/** The screens of one keyboard, wherever its party is. `first` goes over the main menu. */
export function mountHome(home = homeIn(), {first = undefined, ...look} = {}) {
	const client = distant(home.client);
	return Object.assign(mount(<App games={games} client={client} home={home} first={first} />, look, client), {home});
}

/** The screens of somebody who has come over SSH. */
export function mountCaller(caller, look = {}) {
	const client = distant(caller.client);
	return mount(<App games={games} client={client} />, look, client);
}

/** Puts a party of one keyboard round a game as it stands. `table` is the one that it goes on at. */
export function mountTable(log, {pace = 0, games: played = 0, ...look} = {}) {
	const {game, rules} = log.setup;
	const evening = {id: 'test', people: [], plan: newPlan(game, rules), games: played, draws: 0};
	const options = {
		...tableOptions,
		pace,
		games: definitions,
		seed: 'test',
		gameStore: {open: ({setup}) => ({log: new Log(setup), journal: undefined})},
	};
	const record = {evening, game: {id: 'test', setup: log.setup}};
	const party = keepTime(new Party(record, options, {log, journal: undefined}));
	const member = new Member({username: 'Pat', fingerprint: 'keyboard'});
	party.admit(member);
	party.commit();
	const client = clientOf(member, {
		partyOf: () => (party.has(member) ? party : undefined),
		ratingChanges: async () => [],
		newTrainer: () => new Trainer({...options, progress: inMemory(), isOwn: () => false}),
	});
	const screen = mountCaller({client}, look);
	onTestFinished(() => party.table?.close());
	return Object.assign(screen, {table: party.table});
}

/** A game whose deal gave these hands. They need not be the same size. */
export function unoLog(players, {hands, top = 'R5', pile = '', rules = {}}) {
	const deck = decks[rules.deck ?? 'classic'].newCards();
	const facesUp = text => faces(text).map(face => face.split('/')[0]);
	stacked([...hands, top, pile].join(' '))(deck);
	const opening = [
		{type: 'roundStarted', round: 1, seat: 0},
		{type: 'shuffled', pile: deck.map(String), backs: deck.flatMap(card => card.backFace?.face ?? [])},
		...hands.flatMap((hand, seat) =>
			facesUp(hand).flatMap(card => [
				{type: 'taken', card},
				{type: 'dealt', seat, card},
			]),
		),
		...facesUp(top).flatMap(card => [
			{type: 'taken', card},
			{type: 'placed', card},
		]),
		...(top === 'Wild' ? [{type: 'colorAsked'}] : []),
	];
	return new Log(setupOf(uno, players, rules), opening);
}

/** From a game, opens what can be done about somebody. */
export async function aboutPerson(screen, name) {
	await screen.press(KEY.escape);
	await screen.choose('Players');
	return screen.choose(name);
}

/** The look of somebody who has chosen letter shortcuts among friends. */
export const withShortcuts = () => ({preferences: new Preferences({shortcuts: true})});
