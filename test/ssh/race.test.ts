import {expect, test} from 'vitest';
import {stopTime} from '../support/races.js';
import {host, inLineMode, newKey, visit} from '../support/ssh.js';

test('a call and a catch race over two connections: one counts, and the other is told who was quicker', async () => {
	const server = await host({open: true, seed: 'race'});
	const ann = await inLineMode(server, 'ann');
	for (const line of ['new uno', 'rule hand-size=2']) ann.type(line);
	const [, code] = await ann.hears(/the code ([A-Z]+)\./);
	const bob = await visit(server, 'bob', {code, privateKey: newKey()});
	await ann.hears('ann and bob');
	ann.type('start');
	const [, position] = await ann.hears(/ann's turn\. Cards that fit: (\d) \([A-Z]+ \d\)/);
	ann.type(position);
	await ann.hears('type uno to call');
	await bob.sees('[ Catch ]');

	stopTime();
	ann.type('uno');
	bob.send(' ');
	const [, isSafe] = await ann.hears(/(ann called UNO!)|bob caught ann/);
	if (isSafe) await bob.sees('ann was quicker.');
	else await ann.hears('bob was quicker.');
	ann.type('look');
	await ann.hears(isSafe ? 'ann has 1 card, and has called UNO.' : 'ann has 3 cards.');
	expect(ann.text.match(/ann called UNO!|bob caught ann/g)).toHaveLength(1);
});
