import {spawn, spawnSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Host} from '../../source/command/host.js';
import {defaultListenFlags} from '../../source/command/request.js';
import {games} from '../../source/games/index.js';
import {english} from '../../source/messages/translate.js';
import {Preferences} from '../../source/settings/preferences.js';
import {readGame} from '../../source/storage/games/read-game.js';
import {launchImpatient, run, start} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {isOver, unoStep, wantsKey} from '../support/players.js';
import {KEY} from '../support/screen.js';
import {bareServer, logIn, newKey, visit, withRsaKey} from '../support/ssh.js';
import {definitions} from '../support/tables.js';
import {transcriptOf} from '../support/transcript.js';
import {until} from '../support/until.js';

const HERE = ['--host', '127.0.0.1', '--port', '0', '--pace', '0'];
/** Here a card is a few letters, which can be looked for. */
const NARROW = {columns: 45, rows: 20};
const env = {USER: 'ann'};

async function invitationOn(screen) {
	const [, port, code] = /^ ?ssh -t -p (\d+) 127\.0\.0\.1 ([A-Z]+)$/m.exec(await screen.sees('SHA256'));
	return {port: Number(port), code};
}

/** OpenSSH without a terminal, and with none of the user's configuration. */
function sshWithoutTerminal({port, code}, username) {
	const key = join(scratch(), 'key');
	writeFileSync(key, newKey(), {mode: 0o600});
	const options = [
		`IdentityFile=${key}`,
		'IdentityAgent=none',
		'BatchMode=yes',
		'StrictHostKeyChecking=no',
		'UserKnownHostsFile=/dev/null',
	];
	const target = ['-p', `${port}`, `${username}@127.0.0.1`, code];
	const ssh = spawn('ssh', ['-T', '-F', '/dev/null', ...options.flatMap(option => ['-o', option]), ...target]);
	onTestFinished(() => void ssh.kill());
	return transcriptOf(ssh.stdin, ssh.stdout, ssh.stderr);
}

/** The coloured cards that a text names, in full or by a letter. */
const cardsIn = text =>
	[...text.matchAll(/\b([RGBY])(?:ED|REEN|LUE|ELLOW)? ?(\d\b|\+2|sk|rev)/g)].map(([, color, symbol]) => color + symbol);

const filesIn = home =>
	readdirSync(home, {recursive: true, withFileTypes: true})
		.filter(entry => entry.isFile())
		.map(({parentPath, name}) => join(parentPath, name));

test.skipIf(spawnSync('ssh', ['-V']).error)(
	'a host, a full screen and ssh -T finish a round of UNO, talk and switch to tic-tac-toe',
	async () => {
		const home = withRsaKey();
		const earlier = run(['host', ...HERE, '--open'], {home, env, input: 'rules simple\nrule hand-size=2\n'});
		const ann = launchImpatient(['host', ...HERE, '--open', '--seed', 'evening'], {home, env, ...NARROW});
		const server = await invitationOn(ann);
		expect(earlier.stdout).toContain(`Friends join with the code ${server.code}.`);
		ann.send(KEY.escape);
		const bob = await visit(server, 'bob', {code: server.code, ...NARROW});
		await bob.sees('Enter ready');
		const cy = sshWithoutTerminal(server, 'cy');
		await cy.hears('ann starts the game');
		await ann.sees(/"cy" arrived from 127.0.0.1/);
		const shown = ['', ''];
		for (const [seat, screen] of [ann, bob].entries()) {
			screen.onFrame = text => {
				shown[seat] += text;
			};
		}
		await ann.choose('Start the game');
		await cy.hears('The first card is');

		bob.send('good luck xyzzy\r');
		await cy.hears('\nbob: good luck xyzzy\n');
		cy.type('say plugh to you');
		for (const screen of [ann, bob]) await screen.sees('cy: plugh to you');

		const saved = () => filesIn(home).find(file => /uno-.*\.jsonl$/.test(file));
		const logNow = () => readGame(saved(), definitions).log;
		const prompts = () => [...cy.text.matchAll(/^cy's turn\. (?:Cards that fit: (\d+) \((\S+))?/gm)];
		// Up to the last move, after which the rules show every hand.
		let received = [];
		for (let answered = 0; ; ) {
			const isCysTurn = () => prompts().length > answered;
			await until(
				() => isOver(ann) || isCysTurn() || [ann, bob].some(wantsKey),
				() => [ann.text, bob.text, cy.text].join('\n'),
			);
			if (isOver(ann)) break;
			if (!saved() || !logNow().standing.outcome) received = [...shown, cy.text];
			if (isCysTurn()) {
				const [, position = '', card = ''] = prompts()[answered++];
				cy.type(/^(Wild|\+4)/.test(card) ? `${position} red` : position);
			} else {
				await unoStep([ann, bob].find(wantsKey));
			}
		}
		const log = logNow();
		const winner = log.names[log.standing.outcome[0][0]];
		await cy.hears(`${winner} wins!`);
		await bob.sees(winner === 'bob' ? 'You win!' : `${winner} wins!`);

		expect(received).toHaveLength(3);
		for (const [seat, text] of received.entries()) {
			const views = Array.from({length: log.length + 1}, (_, length) => log.view(seat, length));
			const known = cardsIn(views.flatMap(({hand, top}) => [...hand, top]).join());
			const held = cardsIn([0, 1, 2].flatMap(each => log.view(each).hand).join());
			expect(
				held.filter(card => !known.includes(card)),
				'there are secrets to keep',
			).not.toEqual([]);
			expect(cardsIn(text)).toEqual(expect.arrayContaining(cardsIn(views[0].hand.join())));
			expect(cardsIn(text).filter(card => !known.includes(card))).toEqual([]);
		}
		expect(cy.text).not.toContain('\x1b');

		await ann.pressButton('Change game or rules');
		await ann.choose('Game');
		await cy.hears('Next is Tic-tac-toe');
		await ann.choose('Start the game');
		await cy.hears(/^Tic-tac-toe, 3 in a row: /m);
		await bob.pressButton('Go on');
		await bob.sees(/Tic-tac-toe.*table/);

		ann.send('\x03');
		await cy.hears('The host has stopped the server.');
		expect([await ann.exited, ann.isRestored]).toEqual([0, true]);
		expect(ann.text).not.toMatch(/xyzzy|plugh/);
		expect(filesIn(home).filter(file => /xyzzy|plugh/.test(readFileSync(file, 'utf8')))).toEqual([]);
	},
);

test('the menu asks before it listens, shows the command and the passphrase, tells of refusals, and asks before quitting', async () => {
	const ann = launchImpatient(['host', '--port', '0'], {
		home: withRsaKey(),
		env: {...env, PARLOR_PASSPHRASE: 'open sesame'},
	});
	await ann.sees('Where are they?');
	await ann.pointAt('On this machine');
	await ann.sees('Enter choose');
	ann.send(KEY.enter);
	const server = await invitationOn(ann);
	expect(ann.lines.map(line => line.trim())).toContain('open sesame');
	await expect(logIn(server, 'eve', {answers: ['no']})).rejects.toThrow();
	await ann.sees('Turned away 127.0.0.1: wrong passphrase');
	const bob = await visit(server, 'bob', {code: server.code, answers: ['open sesame']});
	await bob.sees(server.code);

	ann.send(KEY.enter);
	await ann.choose('Leave the table');
	await ann.choose('Leave');
	for (const answer of ['Keep hosting', 'Quit']) {
		await ann.sees('Lobby');
		await ann.pointAt('Settings');
		await ann.pointAt('Stop hosting');
		await ann.choose('Quit');
		await ann.sees('Stop hosting?');
		await ann.choose(answer);
	}
	await bob.sees('The host has stopped the server.');
	expect(await ann.exited).toBe(0);
});

test('a port in use is named, on the command line and on the screen, which offers another', async () => {
	const {port} = await bareServer();
	const flags = ['--port', `${port}`, '--open'];
	const refused = start(['host', '--host', '127.0.0.1', ...flags], {home: withRsaKey()});
	const ann = launchImpatient(['host', ...flags], {home: withRsaKey()});
	await ann.pointAt('On this machine');
	await ann.sees('Enter choose');
	ann.send(KEY.enter);
	await ann.sees(new RegExp(`Port ${port} is already in use[\\s\\S]*► Use any free port[\\s\\S]*Enter choose`));
	ann.send(KEY.enter);
	expect((await invitationOn(ann)).port).not.toBe(port);
	expect(await refused.exited).toBe(1);
	expect(refused.stderr).toMatch(`parlor: Port ${port} is already in use.`);
});

test('a server that is given no address admits only this machine', async () => {
	const server = start(['serve', '--port', '0'], {home: withRsaKey()});
	expect((await server.says(/listening on (\S+):\d+/))[1]).toBe('127.0.0.1');
});

test('the main menu offers to play with friends', async () => {
	const screen = launchImpatient([]);
	await screen.choose('Play with friends');
	expect(await screen.sees('Where are they?')).toContain('On this machine');
});

test('in line mode the host is asked before listening and before quitting, and can hear the invitation again', () => {
	const {status, stdout} = run(['host', '--port', '0'], {
		home: withRsaKey(),
		input: 'no\nquit\nno\ninvite\nquit\nyes\nwho\n',
	});
	expect(stdout).toMatch(/^Let other machines on your network connect\?/);
	expect(stdout.match(/^ssh -t -p \d+ 127\.0\.0\.1 [A-Z]+$/gm)).toHaveLength(2);
	expect(stdout.trimEnd().split('\n').at(-1)).toMatch(/^Stop hosting\?/);
	expect(status).toBe(0);
});

test("a host, who has no log, is told of a table's damaged files", () => {
	const home = withRsaKey();
	const hosted = input => run(['host', ...HERE], {home, env, input}).stdout;
	hosted('game ttt\nbot easy\nstart\nb2\n');
	const game = filesIn(home).find(file => file.endsWith('.jsonl'));
	const table = join(home, 'tables', 'ABCDE.json');
	for (const file of [game, table]) writeFileSync(file, 'oops\n');
	const stdout = hosted('');
	expect(stdout).toContain(`Passed over ${table}: it is not JSON.`);
	expect(stdout).toContain(`Can't open ${game}, line 1`);
});

function hostWith(options) {
	const usual = {games, home: withRsaKey(), save: true, seed: undefined, pace: 0, username: 'ann'};
	const host = new Host({
		...defaultListenFlags,
		...usual,
		preferences: new Preferences(),
		port: 0,
		t: english,
		...options,
	});
	onTestFinished(() => host.stop());
	return host.start({friends: {kind: 'machine'}});
}

test.runIf(process.platform === 'linux')('"only this machine" holds whatever --host says', async () => {
	expect((await hostWith({host: '127.0.0.2'})).invitation().address).toBe('127.0.0.1');
});

test.each([
	[undefined, 1400],
	[5000, 5000],
])("with --pace %s and slow bots in the host's settings, a bot waits %i ms", async (pace, pause) => {
	const {client} = await hostWith({pace, preferences: new Preferences({speed: 'slow'})});
	client.send({type: 'setGame', game: 'tictactoe'});
	client.send({type: 'addBot', level: 'easy'});
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	client.send({type: 'start'});
	const table = () => client.snapshot().party.table;
	client.send({type: 'move', seat: 0, move: '1 1', at: table()});
	await vi.advanceTimersByTimeAsync(pause - 100);
	expect(table().length).toBe(1);
	await vi.advanceTimersByTimeAsync(200);
	expect(table().length).toBe(2);
});
