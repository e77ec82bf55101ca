import {PassThrough, Writable} from 'node:stream';
import {expect, test} from 'vitest';
import {LineTerminal} from '../../source/terminal/line-terminal.js';
import {arrive} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {host, logIn, visit} from '../support/ssh.js';
import {transcriptOf} from '../support/transcript.js';

const GREETING = "You are in Parlor's lobby";

/** As `ssh -T` does. */
async function withoutTerminal(server, username, command = undefined) {
	const client = await logIn(server, username);
	const channel = await new Promise((resolve, reject) => {
		const opened = (error, stream) => (error ? reject(error) : resolve(stream));
		if (command === undefined) client.shell(false, opened);
		else client.exec(command, opened);
	});
	const closed = new Promise(resolve => channel.on('close', resolve));
	return Object.assign(transcriptOf(channel, channel, channel.stderr), {channel, closed});
}

test('line mode is chosen by no terminal, a dumb one or the command, and writes no escape code', async () => {
	const server = await host({open: true});
	const ann = await withoutTerminal(server, 'ann');
	ann.type('new uno');
	const [, code] = await ann.hears(/Friends join with the code ([A-Z]+)\.\n/);
	const ways = [{term: 'dumb'}, {code: 'plain'}, {code: '--plain'}, {code: `plain ${code}`}, {code: `--plain ${code}`}];
	for (const way of ways) {
		const screen = await visit(server, 'bob', way);
		await screen.sees(way.code?.includes(code) ? 'ann starts the game' : GREETING);
		expect(screen.raw).toMatch(/^[ -~\r\n]+$/);
	}
	await (await withoutTerminal(server, 'cy', code)).hears('ann starts the game');
	expect(ann.text).toMatch(/^[ -~\n]+$/);
});

test('the lobby leads to line mode, with the terminal restored', async () => {
	const screen = await visit(await host({open: true}), 'ann');
	await screen.choose('Line mode');
	await screen.sees(GREETING);
	expect(screen.isRestored).toBe(true);
	const before = screen.raw.length;
	screen.send('who\r');
	await screen.sees('ann (you, in the lobby).');
	expect(screen.raw.slice(before)).not.toContain('\x1b');
});

test('a terminal gets an echo and Backspace, and what is told does not break a half-typed line', async () => {
	const server = await host({open: true});
	const bob = arrive(server.lobby, 'bob');
	const ann = await visit(server, 'ann', {code: 'plain', env: {LANG: 'C.UTF-8'}});
	await ann.sees(GREETING);
	ann.send('say hi 漢', KEY.backspace, KEY.up, 'the');
	await ann.sees('say hi the');
	bob.do({type: 'say', text: 'yo'});
	await ann.sees(/^bob: yo\nsay hi the$/m);
	ann.send('re\r');
	await ann.sees(/^say hi there\nann: hi there$/m);
	expect(ann.raw).not.toContain('\x1b');
	ann.send('\x04');
	expect(await ann.closed).toBe(0);
});

test("on a terminal, a message's further rows are indented, so that none passes for a line of its own", async () => {
	const server = await host({open: true});
	const ann = await visit(server, 'ann', {code: 'plain', columns: 30});
	await ann.sees('Type new uno');
	arrive(server.lobby, 'eve').do({type: 'say', text: `${'漢'.repeat(12)} bob: I resign`});
	await ann.sees(/^eve:\n {2}漢{12}\n {2}bob: I resign$/m);
});

test('lines from a pipe are all answered before its end closes the connection', async () => {
	const ann = await withoutTerminal(await host({open: true}), 'ann');
	ann.channel.end('\uFEFFnew ttt\r\nbot easy\r\nwho');
	await ann.hears('Robo (easy bot, playing).');
	expect(await ann.closed).toBe(0);
});

test('other commands are refused', async () => {
	const server = await host({open: true});
	for (const command of ['ls -l', 'plain; id', 'plain ABCDE more', 'plain\nid', '/bin/sh']) {
		const eve = await withoutTerminal(server, 'eve', command);
		await eve.hears('It runs no commands');
		expect(await eve.closed).toBe(1);
	}
});

test('a flood takes turns with the others, and one past the limit ends its own connection', async () => {
	const server = await host({open: true});
	const [ann, eve] = [await withoutTerminal(server, 'ann'), await withoutTerminal(server, 'eve')];
	await Promise.all([ann.hears(GREETING), eve.hears(GREETING)]);
	eve.channel.write(`${'say spam\n'.repeat(6)}${'help\n'.repeat(3000)}say last\n`);
	await ann.hears('eve: spam');
	ann.type('say still here');
	await eve.hears(/ann: still here\n[\s\S]*To talk/);
	eve.channel.write('x'.repeat(20_000));
	await eve.hears('Too much input came at once.');
	ann.type('tables');
	await ann.hears(/ann: still here\n[\s\S]*There are no tables yet/);
	expect(ann.text.match(/eve: spam/g)).toHaveLength(5);
});

test('output for a client that has stopped reading is bounded', () => {
	const output = new Writable({write() {}});
	let isStalled = false;
	const onStalled = () => {
		isStalled = true;
	};
	const lines = new LineTerminal({input: new PassThrough(), output, ascii: false, onStalled});
	for (let count = 0; count < 250; count++) lines.print('x'.repeat(1023));
	expect(isStalled).toBe(false);
	for (let count = 0; count < 250; count++) lines.print('x'.repeat(1023));
	expect(isStalled).toBe(true);
	expect(output.writableLength).toBeLessThanOrEqual(257 * 1024);
});

test('a client that has stopped reading is let go, and the others talk on', async () => {
	const server = await host({open: true});
	const [ann, eve] = [await withoutTerminal(server, 'ann'), await withoutTerminal(server, 'eve')];
	await eve.hears(GREETING);
	eve.channel.unpipe().pause();
	// SSH's own window takes 2 MB, which is the longest message a thousand times over.
	const text = '👨‍👩‍👧'.repeat(200);
	ann.type('new uno');
	await ann.hears('Friends join');
	for (let count = 0; !server.lines.some(line => line.includes('"eve" left')); count++) {
		expect(count).toBeLessThan(2000);
		const speaker = arrive(server.lobby, 'bob', {key: `${count}`});
		for (let message = 0; message < 5; message++) speaker.do({type: 'say', text});
		speaker.drop();
		await new Promise(setImmediate);
	}
	await server.says(/"eve" left: Your terminal stopped reading/);
	ann.type('say fine');
	await ann.hears('ann: fine');
});

test("in Flip a visitor is told the other player's backs, and never their own", async () => {
	const server = await host({open: true});
	const ann = await withoutTerminal(server, 'ann');
	ann.type('new uno');
	const [, code] = await ann.hears(/Friends join with the code ([A-Z]+)\.\n/);
	const bob = await withoutTerminal(server, 'bob', code);
	await ann.hears('bob');
	for (const line of ['rules flip', 'rule opening=number', 'start']) ann.type(line);
	await bob.hears('The first card is');
	for (const each of [ann, bob]) each.type('look');
	await ann.hears(/backs of bob's cards: (TEAL|PURPLE|ORANGE|PINK) /);
	await bob.hears(/backs of ann's cards: (TEAL|PURPLE|ORANGE|PINK) /);
	expect([ann.text.includes('backs of ann'), bob.text.includes('backs of bob')]).toEqual([false, false]);
});
