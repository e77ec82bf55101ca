import {describe, expect, test} from 'vitest';
import {unoPresets} from '../../source/games/uno/model/rules.js';
import {languageCodes, loadLanguage} from '../../source/messages/languages.js';
import {Preferences} from '../../source/settings/preferences.js';
import {parsePlayers} from '../../source/table/setup.js';
import {seededRandom} from '../../source/utils/random.js';
import {mountCaller, mountHome} from '../support/app.js';
import {homeIn, startIn} from '../support/home.js';
import {cutTexts, layoutFaults} from '../support/layout.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {fakeClock, moveBy, positionOf} from '../support/party.js';
import {KEY} from '../support/screen.js';
import {definitions, playOn, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';

const {enter, escape: esc, up, down, right, tab, home: first, end: last} = KEY;
const sizes = [
	{columns: 40, rows: 16},
	{columns: 80, rows: 24},
];
const LOUD = {...unoPresets.party, takeFour: 'challenge', jumpIn: true, handSize: 4};

describe.each(languageCodes.filter(code => code !== 'en'))('%s', language => {
	/** Looks at a screen in both sizes, and wherever a text is cut, at the same screen in English. */
	async function inspector() {
		const t = await loadLanguage(language);
		const [own, english] = [new Preferences({language}), new Preferences()];
		const [faults, lastSizes] = [new Map(), new Map()];
		const look = screen => {
			// Each look begins in the size that the last one ended in, which saves a layout.
			const order = lastSizes.get(screen) === sizes[0] ? sizes : sizes.toReversed();
			lastSizes.set(screen, order[1]);
			for (const size of order) {
				const text = size === order[0] ? screen.text() : screen.change(size);
				const [cuts, misplaced] = [cutTexts(screen.root.current), layoutFaults(screen.root.current, size)];
				if (cuts.length + misplaced.length === 0) continue;
				screen.change({preferences: english});
				// A question keeps the words that it was asked in, and those excuse nothing.
				const excused = cutTexts(screen.root.current).filter(
					cut => !cuts.includes(cut) || !/[^\P{L}a-zA-Z]/u.test(cut) || cut.endsWith('…'),
				);
				const found = [
					...misplaced,
					...(cuts.length > excused.length ? cuts.filter(cut => !excused.includes(cut)) : []),
				];
				for (const fault of found.filter(each => !faults.has(each)))
					faults.set(fault, `${text}\nIn English: ${excused.join(' | ')}`);
				screen.change({preferences: own});
			}
		};
		const press = async (screen, ...keys) => {
			for (const key of keys.flat(2)) {
				await screen.press(key);
				look(screen);
			}
		};
		const expectWhole = () => {
			const report = [...faults].map(([fault, text]) => `CUT: ${fault}\n${text}`).join('\n');
			expect([...faults.keys()], report).toEqual([]);
		};
		return {t, preferences: own, look, press, expectWhole};
	}
	const times = (count, ...keys) => Array(count).fill(keys).flat(2);

	test('the menus, the records, the ladder and the puzzles', async () => {
		const {t, preferences, press, expectWhole} = await inspector();
		const home = homeIn();
		for (const game of definitions) playOn(startIn(home, game, {players: parsePlayers(['Pat', 'bot']), rules: {}}));
		playOn(startIn(home, uno, {players: parsePlayers(['Pat', 'Bob']), rules: LOUD}), log => log.length === 3);
		home.leave();
		const screen = mountHome(home, {preferences});
		await screen.sees(t('ladder.nextUp', {name: 'Pip'}));
		await press(screen, times(12, down), '?', esc);
		const visit = async (id, ...keys) => {
			await screen.choose(t(id));
			await press(screen, '', ...keys, esc);
		};
		await visit(
			'puzzles.title',
			times(5, down),
			up,
			right,
			times(3, enter, 't', esc, down, enter, enter, esc, up, enter, up),
		);
		await visit('ladder.title', times(3, times(5, right), down));
		await visit('saved.title', enter, times(4, down), esc, down, 'x', esc);
		await screen.choose(t('records.title'));
		await screen.sees(t('records.allGames'));
		await press(screen, times(4, right), enter, last, esc, esc);
		await visit('howTo.title', last);
		await screen.choose(t('settings.title'));
		await press(screen, down, enter, esc, down, enter, down, right, esc, times(5, down, right, right), times(6, down));
		await screen.choose(t('keys.title'));
		await press(screen, enter, 'q', tab, 'w', times(64, down));
		expectWhole();
	});

	test('setting up each game, with every rule and everything about a person', async () => {
		const {t, preferences, press, expectWhole} = await inspector();
		const home = homeIn();
		const screen = mountHome(home, {preferences});
		home.setUp(uno);
		await press(screen, '', down, down, times(6, times(5, right), down), first);
		await screen.choose(t('plan.houseRulesItem'));
		await press(screen, times(15, times(4, right), down), esc);
		await press(screen, tab, times(6, down), first, tab, enter, times(9, down), esc, down, enter, times(7, down), esc);
		home.setUp(ticTacToe);
		await press(screen, first, down, down, times(4, right, right, down));
		expectWhole();
	});

	test.each([
		['UNO', uno, {...LOUD, target: 30}, ['Ann', 'Bob', 'Cy']],
		['UNO alone', uno, unoPresets.official, ['Ann', 'bot:easy', 'bot:easy']],
		['UNO in teams', uno, {...unoPresets.official, handSize: 2, mode: 'teams'}, ['Ann', 'Bob', 'Cy', 'Di']],
		['UNO for places', uno, {handSize: 2, mode: 'places'}, ['Ann', 'Bob', 'Cy']],
		['No Mercy', uno, unoPresets['no-mercy'], ['Ann', 'Bob', 'Cy']],
		['Flip', uno, unoPresets.flip, ['Ann', 'Bob', 'Cy']],
		...definitions.filter(game => game !== uno).map(game => [game.id, game, {}, ['Ann', 'Bob']]),
	])('%s, with its menu, result, replay and review', async (title, game, rules, names) => {
		const {t, preferences, press, expectWhole} = await inspector();
		const [home, random] = [homeIn(), seededRandom(title)];
		const screen = mountHome(home, {preferences});
		const table = startIn(home, game, {players: parsePlayers(names), rules});
		await press(screen, '', '?', esc, esc, times(10, down), esc, 'q', esc);
		for (let moves = 0; moves < 35 && !table.log.standing.outcome; moves++) {
			const until = table.log.length + (game === uno ? 1 : 4);
			playOn(table, ({length}) => length >= until, random);
			await press(screen, '', ...(game === uno ? [right] : []));
		}
		playOn(table, undefined, random);
		await press(screen, '', right, right, enter, right);
		if (game === ticTacToe) {
			await screen.press('v');
			await until(() => screen.text().includes(t('review.here', {chance: ''})), screen.text);
			await press(screen, '', 'n', 'g', 't', 'g', 'p', esc, 'n', 'f', enter);
		}
		expectWhole();
	});

	test.each([
		['no-mercy', 9],
		['no-mercy', 4],
		['flip', 5],
	])('nothing overlaps at a table of %s for %i, in windows between the usual ones', async (preset, count) => {
		await loadLanguage(language);
		const [home, random] = [homeIn(), seededRandom(preset)];
		const screen = mountHome(home, {preferences: new Preferences({language})});
		const players = parsePlayers(['Ann', ...Array(count - 1).fill('bot:easy')]);
		const table = startIn(home, uno, {players, rules: {...unoPresets[preset], target: 1}});
		for (let stop = 0; stop < 6 && !table.log.standing.outcome; stop++) {
			const until = stop < 5 ? table.log.length + 25 : Number.POSITIVE_INFINITY;
			playOn(table, ({length}) => length >= until, random);
			await screen.press('');
			for (const [columns, rows] of [
				[42, 23],
				[48, 19],
				[76, 23],
			]) {
				const text = screen.change({columns, rows});
				expect(layoutFaults(screen.root.current, {columns, rows}), text).toEqual([]);
			}
		}
	});

	test('the lobby and a shared table, for a host, a guest and a watcher', async () => {
		const {preferences, press, expectWhole} = await inspector();
		const lobby = lobbyOf({clock: fakeClock()});
		const callers = [arrive(lobby, 'Ann'), arrive(lobby, 'Bob', {key: null}), arrive(lobby, 'Cy')];
		const [ann, bob, cy] = callers;
		const screens = callers.map(caller => mountCaller(caller, {preferences}));
		const everybody = async (...keys) => {
			for (const screen of screens) await press(screen, '', ...keys);
		};
		await press(screens[1], '', times(11, down), tab, '/', up, enter, first);
		ann.do({type: 'open', game: 'uno'});
		const {code} = ann.party;
		await everybody();
		bob.do({type: 'join', code});
		cy.do({type: 'spectate', code});
		ann.do({type: 'setRules', rules: {...LOUD, handSize: 2, target: 30}});
		ann.do({type: 'setClock', seconds: 30});
		await everybody(times(11, down), tab, down, enter, times(7, down), esc);
		ann.do({type: 'start'});
		await everybody(esc, times(9, down), esc);
		const random = seededRandom('friends');
		for (let moves = 0; !ann.party.table.outcome; moves++) {
			if (ann.party.table.interval) for (const each of [ann, bob]) each.send({type: 'ready', at: positionOf(each)});
			else moveBy([ann, bob], undefined, random);
			if (moves < 10 || ann.party.table.interval) await everybody();
		}
		await everybody(right);
		bob.drop();
		await press(screens[0], '');
		expectWhole();
	});
});
