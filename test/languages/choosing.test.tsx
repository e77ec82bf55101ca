import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {loadLanguage} from '../../source/messages/languages.js';
import {parsePlayers} from '../../source/table/setup.js';
import {aboutPerson, mountHome} from '../support/app.js';
import {launchImpatient, run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {host, inLineMode, newKey, visit} from '../support/ssh.js';
import {ticTacToe} from '../support/tables.js';

const [en, hu, nb] = await Promise.all(['en', 'hu', 'nb'].map(loadLanguage));
const HUNGARIAN = {LANG: 'hu_HU.UTF-8'};

function homeWith(settings) {
	const home = scratch();
	writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
	return home;
}

test.each([
	['the locale', [], {}, hu],
	['Settings before the locale', [], {language: 'Norsk'}, nb],
	['the flag before Settings', ['--language', 'EN'], {language: 'nb'}, en],
])('a terminal follows %s', async (_, flags, settings, t) => {
	const screen = launchImpatient(flags, {env: HUNGARIAN, home: homeWith(settings)});
	expect(await screen.sees(t('menu.quit'))).toContain(t('saved.title'));
});

test('a pipe is English unless the flag is given, and what is stored is the same either way', () => {
	const play = flags => {
		const home = homeWith({language: 'nb', languages: {x: 'hu'}});
		const {lastLine} = run(['ttt', '--seed', '1', ...flags], {
			home,
			env: HUNGARIAN,
			input: '0 0\n1 0\n1 1\n2 0\n2 2\n',
		});
		const [file] = readdirSync(join(home, 'games'));
		const moves = readFileSync(join(home, 'games', file), 'utf8')
			.split('\n')
			.slice(1, 5);
		const [{game, winner}] = JSON.parse(run(['games', '--json', ...flags], {home}).stdout);
		return {lastLine, stored: [moves, game, winner]};
	};
	const [usual, hungarian] = [play([]), play(['--language=hu'])];
	expect(usual.lastLine).toBe('x wins!');
	expect(hungarian).toEqual({lastLine: hu('result.win', {names: ['x'], count: 1}), stored: usual.stored});
});

test('an unknown language exits 2 with the known ones, and the help and its errors are translated', () => {
	expect(run(['uno', '--language', 'xx'])).toMatchObject({
		status: 2,
		stderr: 'parlor: Parlor has no language "xx". Use en (English), hu (Magyar) or nb (Norsk).\n',
	});
	const {stdout} = run(['serve', '--help', '--language', 'no']);
	expect(stdout).toContain(nb('usage.heading.usage'));
	expect(stdout).not.toMatch(/Usage:|Options:|default/);
	expect(run(['--language', 'hu', 'unoo']).stderr).toContain(hu('usage.didYouMean', {text: 'uno'}));
});

test('Settings can be found in any language, and changes it at once', async () => {
	const folder = scratch();
	const home = homeIn(folder, {locale: 'hu'});
	const screen = mountHome(home, {preferences: home.preferences});
	await screen.choose('Language');
	expect(screen.text()).toContain('Language: English · Nyelv: Magyar · Språk: Norsk');
	expect(await screen.press(KEY.left)).toMatch(/► Språk +◄ Norsk/);
	expect(await screen.press(KEY.escape)).toContain(nb('saved.title'));
	expect(homeIn(folder).preferences.language).toBe('nb');
});

test('at one keyboard a person has their own language on their turn, from evening to evening', async () => {
	const folder = scratch();
	const players = parsePlayers(['Ann', 'Bob']);
	const home = homeIn(folder);
	home.start(ticTacToe, {players, rules: {}});
	const screen = mountHome(home);
	await aboutPerson(screen, 'Bob');
	await screen.pointAt('Language');
	expect(await screen.press(KEY.left, KEY.escape, KEY.escape, KEY.escape)).toContain("Ann's turn.");
	expect(await screen.press(KEY.enter)).toContain(nb('board.theirTurn', {name: 'Bob'}));
	expect(await screen.press(KEY.up, KEY.enter)).toContain("Ann's turn.");
	home.leave();

	const lines = launchImpatient(['ttt', 'Ann', 'Bob', '--plain'], {home: folder});
	await lines.sees("Ann's turn (x).");
	lines.send('0 0\r');
	await lines.sees(nb('cell.turn', {name: 'Bob', mark: 'o'}));
	lines.send('avatar Bob rød bjørn\r');
	await lines.sees(nb('line.avatar', {name: 'Bob', color: 'rød', animal: 'bjørn'}));
	lines.send('språk Ann hu\r', 'en en\r');
	await lines.sees(hu('cell.turn', {name: 'Ann', mark: 'x'}));
});

test('three languages sit at one table, each gets a ready phrase in their own, and a key keeps its language', async () => {
	const server = await host({open: true});
	const privateKey = newKey();
	const ann = await visit(server, 'ann');
	await ann.choose('New Tic-tac-toe table');
	const [, code] = /the code\s+([A-Z]+)/.exec(await ann.sees('Friends join'));
	const bela = await visit(server, 'bela', {code, env: HUNGARIAN});
	await bela.sees(hu('welcome.question'));
	bela.send(KEY.enter);
	await bela.sees(hu('party.ready'));
	const kari = await inLineMode(server, 'kari', {privateKey});
	kari.type('language nb');
	kari.type(`se på ${code}`);
	await bela.sees('kari');

	bela.send('/', KEY.down, KEY.down, KEY.enter);
	await Promise.all([ann.sees('Good luck!'), kari.hears('bela: Lykke til!')]);
	kari.type('si Bra spilt!');
	await Promise.all([ann.sees('Nice one!'), bela.sees('Szép volt!')]);
	await ann.choose('Start the game');
	await ann.sees('Your turn');
	ann.send(KEY.enter);
	await Promise.all([bela.sees(hu('board.yourTurn')), kari.hears(nb('story.marked', {name: 'ann', cell: 'b2'}))]);

	kari.type('avslutt');
	await kari.closed;
	await (await inLineMode(server, 'kari', {privateKey})).hears(nb('line.inLobby', {name: 'kari'}));
	expect(server.lines.join('\n')).toMatch(/"bela" arrived from/);
	expect(server.lines.join('')).toMatch(/^[ -~]+$/);
});
