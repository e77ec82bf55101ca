import {
	appendFileSync,
	existsSync,
	mkdirSync,
	readFileSync,
	rmSync,
	statSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {SaveError} from '../../source/core/errors.js';
import {english} from '../../source/messages/translate.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {savedFiles, scratch} from '../support/folders.js';
import {homeIn, resumeIn, startIn} from '../support/home.js';
import {definitions, playOn, ticTacToe, uno} from '../support/tables.js';

const players = [{name: 'Zoë'}, {name: '山田'}];

/** A saved game of a few moves, and a way to see what a change to its text makes of it. */
function saved(game = uno, moves = 6) {
	const home = scratch();
	const parlor = homeIn(home);
	const {log} = playOn(startIn(parlor, game, {players, rules: {}}), ({length}) => length === moves);
	parlor.leave();
	const [file] = savedFiles(home);
	const text = readFileSync(file, 'utf8');
	const rewrite = change => writeFileSync(file, change(text));
	const editLine = (number, change) =>
		rewrite(() => {
			const lines = text.split('\n');
			const value = JSON.parse(lines[number - 1]);
			change(value);
			return lines.with(number - 1, JSON.stringify(value)).join('\n');
		});
	return {home, parlor, log, file, text, rewrite, editLine};
}

test('a game in which nobody moved is not kept, and one in which somebody did is for its owner alone', () => {
	const home = scratch();
	const parlor = homeIn(home);
	startIn(parlor, uno, {players, rules: {}});
	playOn(startIn(parlor, uno, {players, rules: {}}), log => log.length === 1);
	expect(savedFiles(home).map(file => statSync(file).mode & 0o777)).toEqual([0o600]);
	expect(statSync(join(home, 'games')).mode & 0o777).toBe(0o700);
});

test('undo and redo survive a resume, and the seed with them', () => {
	const {parlor, file, log} = saved();
	const first = resumeIn(parlor, file);
	first.undo();
	first.undo();
	parlor.leave();
	const second = resumeIn(parlor, file);
	expect(second.log.view(0)).toEqual(log.view(0, 4));
	second.redo();
	second.redo();
	expect([second.log.view(0), second.log.setup.seed]).toEqual([log.view(0), log.setup.seed]);
});

test('a rematch is a new file that carries the tally', () => {
	const home = scratch();
	const parlor = homeIn(home);
	playOn(startIn(parlor, uno, {players, rules: {}}));
	parlor.send({type: 'ready'});
	const table = playOn(parlor.table, log => log.length === 1);
	expect(savedFiles(home)).toHaveLength(2);
	expect(
		parlor.archive
			.read(table.journal.reference)
			.evening.people.map(({wins}) => wins)
			.toSorted(),
	).toEqual([0, 1]);
});

test.each([uno, ticTacToe])(
	'$title cut at every byte opens at its last whole move, or is refused for its header',
	game => {
		const {file, log} = saved(game, 4);
		const bytes = readFileSync(file);
		const ends = [...bytes.keys()].filter(index => bytes[index] === 0x0a);
		const outcomeAt = size => {
			truncateSync(file, size);
			try {
				const opened = readGame(file, definitions);
				return [JSON.stringify(opened.log.view(0)), opened.notice !== undefined];
			} catch (error) {
				return error instanceof SaveError && error.message.includes(`${file}, line 1: `);
			}
		};
		for (let size = bytes.length; size >= 0; size--) {
			const moves = ends.filter(end => end <= size).length - 1;
			const isTorn = !ends.includes(size) && !ends.includes(size - 1);
			expect(outcomeAt(size), `${size} bytes`).toEqual(moves < 0 || [JSON.stringify(log.view(0, moves)), isTorn]);
		}
	},
);

const reordered = line => line && JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse()));

test.each([
	['CRLF', text => text.replaceAll('\n', '\r\n')],
	['a byte-order mark', text => `\ufeff${text}`],
	['blank lines', text => `\n${text.replaceAll('\n', '\n \n')}\n `],
	['no final newline', text => text.trimEnd()],
	['reordered keys', text => text.split('\n').map(reordered).join('\n')],
	['a torn last line', text => `${text}{"type":"move","mov`],
	['the zeros that a power cut leaves', text => text + '\0'.repeat(300)],
])('a file with %s opens the same, lists, and can be appended to', (title, change) => {
	const {parlor, file, log, rewrite} = saved();
	rewrite(change);
	expect(parlor.archive.list().games).toMatchObject([{moves: 6, outcome: undefined}]);
	const table = resumeIn(parlor, file);
	const notice = parlor.client.snapshot().feed.find(({message}) => english(message).includes('cut short'));
	expect([table.log.view(0), notice !== undefined]).toEqual([log.view(0), /torn|zeros/.test(title)]);
	playOn(table, ({length}) => length === 8);
	const again = readGame(file, definitions);
	expect([again.log.view(0), again.notice]).toEqual([table.log.view(0), undefined]);
});

describe('damage is refused with the file, the line and the cause, and the file is untouched', () => {
	const event = (line, type) => line.events.find(each => each.type === type);
	const lines = change => game => game.rewrite(text => change(text.split('\n')).join('\n'));
	const edit = (number, change) => game => game.editLine(number, change);

	test.each([
		['a broken line', uno, lines(all => all.with(2, all[2].slice(0, 30))), 3, 'not JSON'],
		['a missing line', uno, lines(all => all.toSpliced(2, 1)), 3, 'missing or out of order'],
		['a doubled line', uno, lines(all => all.toSpliced(2, 0, all[2])), 4, 'missing or out of order'],
		['a foreign file', uno, lines(() => ['Dear Ann,', '']), 1, 'not a game saved by Parlor'],
		['foreign JSON', uno, lines(() => ['{"a":1}', '']), 1, 'not a game saved by Parlor'],
		['another encoding', uno, game => game.rewrite(text => Buffer.from(text, 'latin1')), 1, 'not UTF-8'],
		['a newer format', uno, edit(1, header => Object.assign(header, {version: 4})), 1, 'newer format 4'],
		['an unknown game', uno, edit(1, header => Object.assign(header, {game: 'chess'})), 1, 'no game called "chess"'],
		['a bad rule', uno, edit(1, header => Object.assign(header.rules, {handSize: 99})), 1, 'handSize'],
		['no players', uno, edit(1, header => delete header.players), 1, '"players" is missing'],
		['no deal', uno, edit(1, header => header.opening.splice(0)), 1, 'No card lies'],
		['a card too many', uno, edit(1, header => header.opening[1].pile.push('Wild')), 1, 'no Wild left'],
		[
			'a colour asked for no wild',
			uno,
			edit(1, header => header.opening.push({type: 'colorAsked'})),
			1,
			'no wild is on top',
		],
		['an unknown event', uno, edit(2, line => line.events.push({type: 'teleported'})), 2, 'teleported'],
		[
			'a card that is not in the hand',
			uno,
			edit(2, line => Object.assign(event(line, 'played'), {card: 'GREEN 0'})),
			2,
			'not in the hand',
		],
		[
			'a card that goes nowhere',
			uno,
			edit(2, line => line.events.splice(line.events.indexOf(event(line, 'placed')), 1)),
			2,
			'went nowhere',
		],
		[
			'a turn for a seat that does not exist',
			uno,
			edit(2, line => Object.assign(event(line, 'turnPassed'), {seat: 7})),
			2,
			'no seat "7"',
		],
		['a move by a seat that does not exist', uno, edit(2, line => Object.assign(line, {seat: 7})), 2, 'no seat 7'],
		['a move out of turn', uno, edit(2, line => Object.assign(line, {seat: 1})), 2, "It's Zoë's turn"],
		[
			'a change in the number of seats',
			uno,
			game => game.rewrite(text => `${text}{"type":"seats","moves":6,"players":[]}\n`),
			8,
			'number of seats',
		],
		['one person twice', uno, edit(1, header => header.evening.people.push(header.evening.people[0])), 1, 'two seats'],
		['a win that did not happen', uno, edit(3, line => Object.assign(line, {winner: 0})), 3, 'winner does not match'],
		[
			'a redo with nothing undone',
			uno,
			game => game.rewrite(text => `${text}{"type":"redo","moves":7}\n`),
			8,
			'No undo or redo',
		],
		[
			'a cell off the board',
			ticTacToe,
			edit(2, line => Object.assign(event(line, 'marked'), {x: 3})),
			2,
			'off the board',
		],
		[
			'the wrong mark',
			ticTacToe,
			edit(2, line => Object.assign(event(line, 'marked'), {mark: 'o'})),
			2,
			"not o's turn",
		],
		[
			'a line that is not there',
			ticTacToe,
			edit(2, line => line.events.push({type: 'won', mark: 'x', cells: [0, 1, 2]})),
			2,
			'not marked x',
		],
	])('%s', (_title, game, damage, line, cause) => {
		const subject = saved(game, game === uno ? 6 : 3);
		const {parlor, file, home} = subject;
		damage(subject);
		const before = readFileSync(file);
		expect(() => parlor.resume(file)).toThrow(SaveError);
		expect(() => parlor.resume(file)).toThrow(new RegExp(`${file}, line ${line}: .*${cause}`));
		expect(readFileSync(file).equals(before)).toBe(true);
		expect(existsSync(`${file}.${process.pid}.lock`)).toBe(false);

		playOn(startIn(parlor, ticTacToe, {players, rules: {}}));
		expect(parlor.archive.list().games.filter(({outcome}) => outcome)).toHaveLength(1);
		expect(savedFiles(home)).toHaveLength(2);
	});
});

test('a file over 20 MB, or a folder, is refused without being read', () => {
	const {parlor, file, home} = saved();
	truncateSync(file, 2 ** 32);
	expect(() => parlor.resume(file)).toThrow('over 20 MB');
	expect(parlor.archive.list().damaged.map(({problem}) => english(problem))).toEqual([
		expect.stringContaining('over 20 MB'),
	]);
	expect(() => parlor.resume(home)).toThrow('not a file');
});

test('a game stops being saved before its file grows too large to open', () => {
	const {parlor, file} = saved();
	appendFileSync(file, `${' '.repeat(20 * 2 ** 20 - statSync(file).size - 10)}\n`);
	const table = playOn(resumeIn(parlor, file), log => log.length === 7);
	expect([english(table.journal.problem), readGame(file, definitions).log.length]).toEqual([
		'the file has reached 20 MB',
		6,
	]);
});

test('while the folder cannot be written play goes on, and afterwards nothing is missing', () => {
	const home = scratch();
	writeFileSync(join(home, 'games'), '');
	const table = playOn(startIn(homeIn(home), uno, {players, rules: {}}), log => log.length === 3);
	expect([english(table.journal.problem), table.journal.reference]).toEqual(['file already exists', undefined]);
	rmSync(join(home, 'games'));
	playOn(table, log => log.length === 4);
	expect(table.journal.problem).toBeUndefined();
	expect(readGame(savedFiles(home)[0], definitions).log.view(0)).toEqual(table.log.view(0));
});

// Only Linux says when a process began.
test.runIf(existsSync('/proc'))('a lock whose number has gone to another process does not block', () => {
	const {parlor, file} = saved();
	writeFileSync(`${file}.${process.ppid}.lock`, 'an earlier start');
	expect(() => parlor.resume(file)).not.toThrow();
});

test('a file opens wherever it is copied, and goes on there', () => {
	const {text, log} = saved();
	const elsewhere = join(scratch(), 'our games');
	mkdirSync(elsewhere);
	writeFileSync(join(elsewhere, 'friday.txt'), text);
	const table = resumeIn(homeIn(), join(elsewhere, 'friday.txt'));
	expect([table.log.view(1), table.journal.reference]).toEqual([log.view(1), join(elsewhere, 'friday.txt')]);
});
