import {expect, test} from 'vitest';
import {kebab, spell} from '../../source/core/rule-book.js';
import {moveWords} from '../../source/games/uno/model/move.js';
import {unoPresets} from '../../source/games/uno/model/rules.js';
import {languages} from '../../source/messages/languages.js';
import {words} from '../../source/plain/words/table.js';
import {parsePlayers} from '../../source/table/setup.js';
import {pick} from '../../source/utils/random.js';
import {mountCaller, mountHome} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {madeUp, unmarkedWords} from '../support/made-up-language.js';
import {fakeClock, moveBy, positionOf} from '../support/party.js';
import {KEY} from '../support/screen.js';
import {amount, stressRandom} from '../support/stress.js';
import {definitions, playOn, ticTacToe, uno} from '../support/tables.js';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Pat', 'Player', 'Robo Chip Gizmo Pixel Bolt Echo Dot Cog Zap Byte Bot'];
const TALK = 'hiya';
/** Shortcuts to try. Where a name is being typed, they become one. */
const LETTERS = [...'tzmuc'];

/** What must be typed: on the command line, or in line mode. */
const TYPED = definitions.flatMap(({id, ruleBook: {rules, presets}}) => [
	id,
	...presets.map(({name}) => name),
	...rules.flatMap(rule => [kebab(rule), ...rule.values.map(spell)]),
]);

const LANGUAGES = Object.values(languages).flatMap(({name, word}) => [name, word]);
const ON_SCREENS = [...LANGUAGES, ...NAMES, TALK, ...TYPED, 'Parlor', 'UNO', 'ASCII', 'Unicode', 'Pip Tilly Juno Vex'];
const QUICK = {...unoPresets.party, takeFour: 'challenge', jumpIn: true, handSize: 2, target: 30};

const {enter, escape: esc, up, down, left, right, tab} = KEY;
const KEYS = [enter, enter, enter, enter, enter, down, down, down, up, right, right, left, tab, esc, ' ', '?'];

/** Collects whatever shows unmarked, with the first place where it did. */
function watcher(allowed) {
	const found = new Map();
	const seen = new Set();
	return {
		look(text) {
			for (const message of text.match(/‹[^‹›\d]+›/g) ?? []) seen.add(message);
			// Codes and the ids of saved games are random letters.
			const rest = text.replace(/\b(uno|tictactoe|ultimate)-[a-z]*|\b[A-Z]{4}-[A-Z-]+|\b[A-Z]{5}\b/g, '');
			for (const word of unmarkedWords(rest, allowed))
				if (!found.has(word) && ![...word].every(letter => LETTERS.includes(letter))) found.set(word, text);
		},
		expectAllMarked(least) {
			expect([...found.keys()], [...found.values()][0]).toEqual([]);
			expect(seen.size).toBeGreaterThan(least);
		},
	};
}

test('the check finds a word that comes from no catalogue', () => {
	expect(madeUp('game.notYourTurn', {name: 'Ann'})).toBe("‹Íţ'š Ann'š ţúŕñ.›");
	expect(unmarkedWords(`${madeUp('game.notYourTurn', {name: 'Ann'})} Hurry up`, NAMES)).toEqual(['Hurry', 'up']);
});

const sizes = [
	[80, 24],
	[45, 20],
	[130, 40],
];

test.each(sizes)('an evening at one keyboard shows no unmarked word at %i × %i', async (columns, rows) => {
	const [random, {look, expectAllMarked}] = [stressRandom('made up', columns), watcher(ON_SCREENS)];
	const home = homeIn();
	const screen = mountHome(home, {t: madeUp, columns, rows});
	const press = async (...keys) => {
		for (const key of keys) look(await screen.press(key));
	};
	const wander = async steps => {
		for (let step = 0; step < steps; step++) await press(pick([...KEYS, ...LETTERS], random));
	};
	for (const game of definitions) {
		const players = parsePlayers(game === uno ? ['Ann', 'Bob', 'bot:easy'] : ['Ann', 'Bob']);
		home.start(game, {players, rules: game === uno ? QUICK : {}});
		await wander(amount(40, 2000));
		home.start(game, {players, rules: game === uno ? QUICK : {}});
		const {table} = home;
		while (!table.log.standing.outcome) {
			const until = table.log.length + (game === uno ? 1 : 5);
			playOn(table, ({length}) => length >= until, random);
			await press(' ');
		}
		// The replay, the review and its mistakes, and then the screen between games.
		await press(right, right, enter, right, '?', esc, 'v', 'n', 'g', 's', 'p', esc, esc, esc, left, enter);
		await wander(amount(30, 2000));
		home.leave();
	}
	// Each screen behind the main menu.
	for (let item = 0; item < 7; item++) {
		await press(KEY.end, ...Array(item + 1).fill(up), enter, down, right, '?', esc, enter, esc, esc);
		if (home.party) home.leave();
	}
	expectAllMarked(100);
});

test('an evening among friends shows no unmarked word on any screen or line', async () => {
	const random = stressRandom('made up', 'friends');
	const usages = words.flatMap(({usage}) => (typeof usage === 'string' ? usage : []));
	const screens = watcher(ON_SCREENS);
	const lines = watcher([...ON_SCREENS, ...usages, ...moveWords, 'jump swap easy normal hard nonsense']);
	const clock = fakeClock();
	const lobby = lobbyOf({clock});
	const [ann, bob, cy] = [arrive(lobby, 'Ann'), arrive(lobby, 'Bob', {key: null}), arrive(lobby, 'Cy')];
	const mounted = [mountCaller(ann, {t: madeUp}), mountCaller(bob, {t: madeUp, columns: 120, rows: 36})];
	const talker = converse(cy, madeUp);
	const type = async (...typed) => {
		for (const line of typed) lines.look([...(await talker.heard()), ...(await talker.type(line))].join('\n'));
	};
	const lookRound = async (...keys) => {
		for (const screen of mounted) {
			screens.look(await screen.press());
			for (const key of keys) screens.look(await screen.press(key));
		}
	};
	const ASKING = ['help', 'look', 'hand', 'who', 'rules', 'history', 'story', 'tables', 'leaderboard', 'settings'];
	const WRONG = ['nonsense', 'join', 'start', 'undo', 'speed slow', 'bell nonsense', 'hurry', 'take over', 'sit'];

	await lookRound(down, '?', esc, tab, KEY.home);
	await type(...ASKING, ...WRONG);
	ann.do({type: 'open', game: 'uno'});
	bob.do({type: 'join', code: ann.party.code});
	await type('tables', `join ${ann.party.code}`, `say ${TALK}`, 'mute Bob', 'unmute Bob', 'nudge', ...ASKING);
	for (const game of definitions) {
		ann.do({type: 'setGame', game: game.id});
		if (game === uno) ann.do({type: 'setRules', rules: QUICK});
		ann.do({type: 'setClock', seconds: 30});
		await lookRound(down, down, down, tab, down, enter, esc, KEY.home);
		ann.do({type: 'start'});
		await type(...ASKING, ...WRONG);
		await lookRound('?', esc, esc, down, down, esc, '/', up, esc);
		for (let moves = 0; !ann.party.table.outcome; moves++) {
			if (ann.party.table.interval) for (const each of [ann, bob, cy]) each.send({type: 'ready', at: positionOf(each)});
			else moveBy([ann, bob, cy], undefined, random);
			if (game === uno || moves < 6) await lookRound();
			lines.look((await talker.heard()).join('\n'));
		}
		await lookRound();
		await type(...ASKING, 'ready');
		if (game === ticTacToe) await type('review');
		ann.do({type: 'end', number: ann.party.table.number});
		await lookRound(enter);
		for (const each of [ann, bob]) if (ann.party.table) each.send({type: 'end', number: ann.party.table.number});
		clock.pass(10_000);
	}
	await type('leave', ...ASKING);
	screens.expectAllMarked(80);
	lines.expectAllMarked(50);
});
