import {expect, test} from 'vitest';
import {KEY} from '../support/screen.js';
import {host, logIn, newKey, visit} from '../support/ssh.js';
import {NAME_QUESTION, openBareTerminal, openTable, seesPlayer} from '../support/visitor.js';

const come = async (server, login, privateKey = undefined, code = undefined) =>
	openBareTerminal(await logIn(server, login, {privateKey}), {code});

test('a newcomer is asked for their name once, and it is kept for their key while they are away', async () => {
	const key = newKey();
	const first = await host({open: true});
	const screen = await come(first, 'akovacs', key);
	await screen.sees(/call you\?\s+akovacs/);
	screen.send('Anna', KEY.enter);
	await screen.sees(/Name +Anna/);
	await first.close();

	const server = await host({open: true, home: first.home});
	const guest = await come(server, 'anna');
	await guest.sees(/anna 2/);
	guest.send('ANNA', KEY.enter);
	await guest.sees('"ANNA" is kept for a regular here.');
	const back = await come(server, 'akovacs', key);
	await back.sees(/Name +Anna/);
	expect(back.raw).not.toContain('Welcome');
});

test('Esc keeps the login, and that is an answer too', async () => {
	const [server, key] = [await host({open: true}), newKey()];
	const screen = await come(server, 'ann', key);
	await screen.sees(NAME_QUESTION);
	screen.send(KEY.escape);
	await screen.sees(/Name +ann/);
	screen.send('\x03');
	await screen.closed;
	await (await come(server, 'ann', key)).sees('Lobby');
});

test('whoever comes with a code is asked too, and a guest who gives their own code is not asked again', async () => {
	const server = await host({open: true});
	const ann = await visit(server, 'ann');
	const guest = await come(server, 'root', undefined, await openTable(ann, 'UNO'));
	await guest.sees(NAME_QUESTION);
	guest.send('Bob', KEY.enter);
	await seesPlayer(ann, 'Bob');
	const [, code] = /Your own code, (\S+),/.exec(await guest.sees('Your own code'));
	guest.send('\x03');
	await guest.closed;
	await seesPlayer(await come(server, 'root', undefined, code), 'Bob', 'you');
});

test("Parlor's own passphrase is taken in any letter case and with spaces, and a chosen one only as it is", async () => {
	const made = await host();
	const {text} = made.access.passphrase;
	for (const typed of [text.toUpperCase(), text.replaceAll('-', ' '), text.replaceAll('-', '–')]) {
		expect((await logIn(made, 'ann', {answers: [typed]})).prompts).toHaveLength(1);
	}
	await expect(logIn(made, 'ann', {answers: [text.slice(1)]})).rejects.toThrow();
	const chosen = await host({passphrase: text});
	await expect(logIn(chosen, 'ann', {answers: [text.toUpperCase(), text.replaceAll('-', ' ')]})).rejects.toThrow();
});
