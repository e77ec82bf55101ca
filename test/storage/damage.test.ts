import {execFileSync} from 'node:child_process';
import {
	cpSync,
	lstatSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	rmSync,
	symlinkSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {SaveError} from '../../source/core/errors.js';
import {english} from '../../source/messages/translate.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {taleOf} from '../../source/table/moment.js';
import {scratch} from '../support/folders.js';
import {homeIn, resumeIn, startIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {isLongRun} from '../support/long-run.js';
import {mutated, nested, nestedEverywhere} from '../support/mutations.js';
import {amount, stressRandom} from '../support/stress.js';
import {definitions, ticTacToe, uno} from '../support/tables.js';
import {said} from '../support/words.js';
import {comeBack, people, releaseHome} from './release-home.js';

const MUTATIONS = amount(40, 600);

const FORMAT_2 = 'test/saved-games/format-2';
const sample = name => `test/saved-games/${name.includes('/') ? name : `format-1/${name}`}.jsonl`;
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
const instead = make => file => {
	rmSync(file);
	make(file);
};

const wrecks = [
	[
		'a value nested 10,000 deep',
		file => rewrite(file, text => text.replace(/"name": ?"[^"]*"/, `"name":${nested}`)),
		'cannot be a list of 1',
	],
	['a megabyte of brackets', file => writeFileSync(file, '['.repeat(2 ** 20 + 1)), /longer than any|over 1 MB/],
	['4 GB', file => truncateSync(file, 2 ** 32), /over \d+ MB/],
	['a pipe', instead(file => execFileSync('mkfifo', [file])), 'not a file'],
	['a folder', instead(file => mkdirSync(file)), 'not a file'],
	['a link to nothing', instead(file => symlinkSync('nowhere', file)), 'leads nowhere'],
	['a link to itself', instead(file => symlinkSync(file, file)), 'symbolic links'],
	['a link to an endless device', instead(file => symlinkSync('/dev/zero', file)), 'not a file'],
];

function serverFiles(table = 'rematch') {
	const folder = join(releaseHome(), 'tables');
	const file = join(folder, `${people.tables[table]}.json`);
	return {folder, file, game: join(folder, `${JSON.parse(readFileSync(file, 'utf8')).match?.id}.jsonl`)};
}

/** Starts a server, has Rae try her table and Fay hers, and returns what was logged about a file. */
function refusalOf(file, folder) {
	const {ino, size} = lstatSync(file);
	const lobby = lobbyOf({folder});
	expect([comeBack(lobby, 'rae').party, comeBack(lobby, 'fay').party.code]).toEqual([
		undefined,
		people.tables.finished,
	]);
	expect(lstatSync(file)).toMatchObject({ino, size});
	return lobby.logged.find(line => line.includes(file));
}

describe.each(wrecks)('%s', (title, wreck, cause) => {
	test('as a saved game is named, and the others list', () => {
		const home = scratch();
		const [good, bad] = ['good', 'bad'].map(id => join(home, 'games', `${id}.jsonl`));
		for (const file of [good, bad]) cpSync(sample('uno-unfinished'), file);
		wreck(bad);
		const {archive} = homeIn(home);
		const {games, damaged} = archive.list();
		expect([games.map(({id}) => id), damaged.map(({id}) => id)]).toEqual([['good'], ['bad']]);
		expect(english(damaged[0].problem)).toMatch(cause);
		expect(english(damaged[0].problem)).toContain(bad);
		for (const open of ['resume', 'read']) expect(() => archive[open]('bad')).toThrow(english(damaged[0].problem));
	});

	test.each(['file', 'game'])("as a table's %s is named and left, and the other tables play", kind => {
		const files = serverFiles();
		wreck(files[kind]);
		expect(refusalOf(files[kind], files.folder)).toMatch(cause);
	});

	// The settings are copied before they are replaced, and a copy of 4 GB takes most of a minute.
	test.skipIf(title === '4 GB' && !isLongRun)('as the settings is passed over', () => {
		const home = releaseHome();
		wreck(join(home, 'settings.json'));
		const {settings} = homeIn(home);
		expect(settings.recall(uno)).toBeUndefined();
		settings.remember(uno, {players: [{name: 'Ann'}, {name: 'Bob'}], rules: {}});
		expect(settings.recall(uno).players).toHaveLength(2);
	});
});

test.each(['tictactoe-draw', 'format-2/tictactoe-draw'])('no part of the header of %s overflows the stack', name => {
	const home = scratch();
	const [header, ...moves] = readFileSync(sample(name), 'utf8').split('\n');
	mkdirSync(join(home, 'games'));
	for (const [index, line] of [...nestedEverywhere(JSON.parse(header))].entries()) {
		const file = join(home, 'games', `${index}.jsonl`);
		writeFileSync(file, line + moves.join('\n'));
		expect(() => readGame(file, definitions)).toThrow(`${file}, line 1: `);
	}
});

test("no part of a table's file overflows the stack", () => {
	const {folder, file} = serverFiles();
	for (const line of nestedEverywhere(JSON.parse(readFileSync(file, 'utf8')))) {
		writeFileSync(file, line);
		const lobby = lobbyOf({folder});
		expect(lobby.logged.join()).not.toContain('call stack');
		expect(comeBack(lobby, 'fay').party.code).toBe(people.tables.finished);
		lobby.close();
	}
});

test("a damaged set-up costs neither the other game's nor the next one", () => {
	const home = releaseHome();
	rewrite(join(home, 'settings.json'), text => text.replace('"Bob"', nested));
	homeIn(home).settings.remember(ticTacToe, {players: [{name: 'Ann'}, {name: 'Bob'}], rules: {}});
	expect(homeIn(home).settings.recall(ticTacToe).players[0].name).toBe('Ann');
});

test.each([
	['a clock that overflows a timer', table => Object.assign(table, {clock: 1e12}), '"clock" cannot be'],
	['a clock of a moment', table => Object.assign(table, {clock: 1e-9}), '"clock" cannot be'],
	['a visit at no time', table => Object.assign(table.chairs[0], {visited: 1e300}), 'visited" cannot be'],
	['a tally past counting', table => Object.assign(table.match.tally, {draws: 2 ** 53 - 1}), 'draws" cannot be'],
	['a short tally', table => table.match.tally.wins.pop(), 'tally does not match'],
	['a seat too many', table => table.chairs.push({name: 'Cy'}), 'takes 2 players, not 3'],
	['a seat too few', table => table.chairs.shift(), 'takes 2 players, not 1'],
	['one owner twice', table => Object.assign(table.chairs[0], table.chairs[1]), 'two seats'],
	['an owned bot', table => Object.assign(table.chairs[0], {bot: 'easy'}), "and a bot's"],
	["another table's code", table => Object.assign(table, {code: people.tables.finished}), 'its name must be'],
	["another table's game", table => Object.assign(table.match, {id: 'tictactoe-jpzamrfk'}), 'is also table'],
])('a table with %s is refused', (_title, change, cause) => {
	const {folder, file} = serverFiles();
	const table = JSON.parse(readFileSync(file, 'utf8'));
	change(table);
	writeFileSync(file, JSON.stringify(table));
	expect(refusalOf(file, folder)).toContain(cause);
});

test("a game that is not its table's is refused", () => {
	const {folder, game} = serverFiles();
	cpSync(sample('uno-unfinished'), game);
	expect(refusalOf(game, folder)).toContain("not this table's");
});

test.each([
	[
		'an offered card that is gone',
		'uno-official',
		/(?<="kind":"pass"\})(,\{"type":"exposureEnded"\})?,\{"type":"turnPassed","seat":\d\}/,
		',{"type":"handsPassed"}',
		'is not in the hand',
	],
	['a penalty past counting', 'uno-party', /"count":\d+/, '"count":1e12', '"count" cannot be'],
	['a penalty of nothing', 'uno-party', /"count":\d+/, '"count":0', '"count" cannot be'],
	['points past counting', 'uno-simple', /"points":\d+/, '"points":1e15', '"points" cannot be'],
	['a round past counting', 'uno-simple', /"round":1/, '"round":1e15', '"round" cannot be'],
	['a date past the calendar', 'uno-simple', /"started":"\d+/, '"started":"+999999', '"started" cannot be'],
	['a thousand players', 'uno-simple', /"players":\[/, `$&${'{"name":"é"},'.repeat(1000)}`, '"players" cannot be'],
	['a move without a mark', 'tictactoe-draw', /\{"type":"marked"[^}]*\},/, '', 'A move is one mark'],
])('a game with %s is refused', (_title, name, pattern, replacement, cause) => {
	const file = join(scratch(), 'game.jsonl');
	writeFileSync(file, readFileSync(sample(name), 'utf8').replace(pattern, replacement));
	expect(() => readGame(file, definitions)).toThrow(new RegExp(`${file}, line \\d+: .*${cause}`));
});

const [addSeat, dropSeat] = [({players}) => players.push({id: 'x', name: 'X'}), ({players}) => players.pop()];

test.each([
	['join', 'a player too many', addSeat, 'number of seats'],
	['join', 'no newcomer', dropSeat, 'number of seats'],
	['join', 'no players', entry => Object.assign(entry, {players: undefined}), '"players"'],
	['join', 'an old seat', entry => Object.assign(entry, {seat: 0}), 'not the one to join'],
	['join', 'a newcomer who has left', ({players}) => Object.assign(players.at(-1), {isGone: true}), 'do not match'],
	[
		'join',
		'events that bring nobody',
		entry => Object.assign(entry, {events: [{type: 'exposureEnded'}]}),
		'do not match',
	],
	['join', 'the type of a move', entry => Object.assign(entry, {type: 'move', seat: 0}), 'do not match|turn'],
	['leave', 'a player too few', dropSeat, 'number of seats'],
	['leave', 'a leaver who stays', ({players, seat}) => delete players[seat].isGone, 'not the one to leave'],
	['leave', 'a second leaver', ({players}) => Object.assign(players[0], {isGone: true}), 'do not match'],
	[
		'leave',
		'a bot in the empty seat',
		({players, seat}) => Object.assign(players[seat], {bot: 'easy'}),
		'do not match',
	],
	[
		'leave',
		"somebody else's events",
		entry => Object.assign(entry, {events: [{type: 'left', seat: 3}]}),
		'do not match|no longer',
	],
	['seats', 'a leaver who is back', ({players}) => delete players.find(({isGone}) => isGone).isGone, 'do not match'],
	[
		undefined,
		'a player who has left already',
		({players}) => Object.assign(players[0], {isGone: true}),
		'do not match',
	],
])('a last line of type %s with %s is refused', (type, _title, change, cause) => {
	const file = join(scratch(), 'game.jsonl');
	const all = readFileSync(sample('format-2/uno-latecomers'), 'utf8')
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
	const lines = all.slice(0, all.findIndex(line => line.type === type) + 1);
	change(lines.at(-1));
	writeFileSync(file, lines.map(line => `${JSON.stringify(line)}\n`).join(''));
	expect(() => readGame(file, definitions)).toThrow(new RegExp(`${file}, line ${lines.length}: .*(${cause})`));
});

test('a draw whose card was played without the turn passing is refused', () => {
	const file = join(scratch(), 'game.jsonl');
	const lines = readFileSync(sample('uno-official'), 'utf8').split('\n');
	const index = lines.findIndex(
		(line, at) => /"placed","card":"\w+ \d"/.test(line) && lines[at - 1].includes('"offered"'),
	);
	writeFileSync(file, lines.slice(0, index + 1).join('\n'));
	rewrite(file, text => text.replace(/,\{"type":"turnPassed","seat":\d\}\]\}$/, ']}'));
	expect(() => readGame(file, definitions)).toThrow(new RegExp(`line ${index + 1}: .* is not in the hand`));
});

test('a game that its rules have ended without a result can be read, but not resumed', () => {
	const file = join(scratch(), 'game.jsonl');
	const lines = readFileSync(sample('tictactoe-9'), 'utf8').split('\n');
	writeFileSync(file, lines.slice(0, 12).join('\n').replace('"line":5', '"line":3'));
	const {archive} = homeIn();
	expect(archive.read(file).log.standing.turn).toBeDefined();
	expect(() => archive.resume(file)).toThrow(`${file}: the game has no result`);
});

test('a file of blank lines is not read to its end', () => {
	const file = join(scratch(), 'game.jsonl');
	writeFileSync(file, '\n'.repeat(2e6));
	expect(() => readGame(file, definitions)).toThrow('line 1000001: The file has more lines');
});

describe('after a seeded mutation', () => {
	const linesOf = file =>
		readFileSync(file, 'utf8')
			.trim()
			.split('\n')
			.map(line => JSON.parse(line));

	/** Does all that a player could: reads the story and every view, asks for a tip and takes it. */
	async function use(table) {
		const {log} = table;
		const {
			setup: {game},
			names,
		} = log;
		taleOf(log);
		for (let step = 0; step < 3 && log.standing.turn !== undefined; step++) {
			const {turn} = log.standing;
			for (const seat of names.keys()) game.narrator.look(log.view(seat), names);
			table.move(turn, await table.advise(turn, game === uno ? 'normal' : 'easy'), table.version);
		}
	}

	test.each([
		'uno-official',
		'uno-party',
		'uno-simple',
		'tictactoe-9',
		'tictactoe-draw',
		...['uno-seats', 'uno-latecomers', 'uno-walkover', 'uno-blocked', 'uno-upgraded', 'tictactoe-undone'].map(
			name => `format-2/${name}`,
		),
	])('%s is refused by name, or can be played on', async name => {
		const home = scratch();
		const file = join(home, 'games', 'game.jsonl');
		const parlor = homeIn(home, {isSaving: false});
		const [lines, random, outcomes] = [linesOf(sample(name)), stressRandom(name), new Set()];
		mkdirSync(join(home, 'games'));
		for (let count = 0; count < MUTATIONS; count++) {
			const text = mutated(lines.slice(0, 2 + random() * Math.min(lines.length, MUTATIONS)), random);
			writeFileSync(file, text);
			parlor.archive.list();
			try {
				await use(resumeIn(parlor, 'game'));
				expect(parlor.client.snapshot().party.table).toBeDefined();
				outcomes.add('played');
			} catch (error) {
				expect(
					error instanceof SaveError && error.message.includes(file),
					`${error.stack}\n${text.slice(0, 400)}\n${text.slice(-600)}`,
				).toBe(true);
				outcomes.add('refused');
			}
		}
		expect(outcomes.size).toBe(2);
	});

	test.each([
		['waiting', 'file', 'wes'],
		['uno', 'file', 'ann'],
		['rematch', 'file', 'rae'],
		['rematch', 'game', 'rae'],
	])("the %s table's %s stops no other table", async (table, kind, name) => {
		const files = serverFiles(table);
		const [lines, random] = [linesOf(files[kind]), stressRandom(table, kind)];
		for (let count = 0; count < MUTATIONS / 2; count++) {
			cpSync('test/saved-games/format-1/home/tables', files.folder, {recursive: true});
			writeFileSync(files[kind], mutated(lines, random));
			const lobby = lobbyOf({folder: files.folder});
			const back = comeBack(lobby, name);
			if (back.party?.table) await use(back.table);
			expect(comeBack(lobby, 'fay').party.code).toBe(people.tables.finished);
			expect(lobby.logged.filter(line => !line.includes(files.folder) && !line.includes(' ended: '))).toEqual([]);
			lobby.close();
		}
	});

	test.each(['.json', '.jsonl'])("a format 2 table's %s file is named, or can be played on", async extension => {
		const folder = scratch();
		cpSync(`${FORMAT_2}/home/tables`, folder, {recursive: true});
		const file = join(
			folder,
			readdirSync(folder).find(name => name.endsWith(extension)),
		);
		const [lines, random, outcomes] = [linesOf(file), stressRandom(extension), new Set()];
		for (let count = 0; count < MUTATIONS; count++) {
			writeFileSync(file, mutated(lines, random));
			const lobby = lobbyOf({folder});
			const isNamed = () => lobby.logged.some(line => line.includes(folder));
			const ann = arrive(lobby, 'ann');
			if (ann.party?.table) await use(ann.table);
			expect(lobby.logged.filter(line => !line.includes(folder) && !line.includes(' ended: '))).toEqual([]);
			outcomes.add(isNamed());
			lobby.close();
			cpSync(`${FORMAT_2}/home/tables`, folder, {recursive: true});
		}
		expect(outcomes.size).toBe(2);
	});

	test('the last evening gives a party to set up, or is named', () => {
		const folder = scratch();
		const [[stored], random, outcomes] = [linesOf(`${FORMAT_2}/home/evening.json`), stressRandom('evening'), new Set()];
		for (let count = 0; count < MUTATIONS; count++) {
			writeFileSync(join(folder, 'evening.json'), mutated([{...stored, played: Date.now()}], random));
			const home = homeIn(folder, {isSaving: false});
			home.setUp(ticTacToe);
			const {party, feed} = home.client.snapshot();
			expect(home.send({type: 'start'}).refusal).toBe(said(party.whyNotStart));
			outcomes.add(feed.some(({message}) => english(message).includes('evening.json')));
			home.leave();
		}
		expect(outcomes.size).toBe(2);
	});

	test('the settings give a set-up that can be played, or none', () => {
		const home = releaseHome();
		const file = join(home, 'settings.json');
		const [settings, random] = [JSON.parse(readFileSync(file, 'utf8')), stressRandom('settings')];
		const parlor = homeIn(home, {isSaving: false});
		for (let count = 0; count < MUTATIONS; count++) {
			writeFileSync(file, mutated([settings], random));
			for (const game of definitions) {
				const choices = parlor.settings.recall(game);
				if (choices) expect(startIn(parlor, game, choices).log.view(0).standing.turn).toBeDefined();
			}
		}
	});
});
