import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {delayingRelay} from '../support/relay.js';
import {host, inLineMode} from '../support/ssh.js';
import {until} from '../support/until.js';

const ONE_WAY_MS = 150;

/** Resolves as soon as the words arrive, since a reaction is counted from then. */
function onHearing(far, words) {
	return new Promise(resolve => far.channel.on('data', bytes => `${bytes}`.includes(words) && resolve()));
}

// The waits here are the players' reactions, which are what is being judged. They differ by less than the links do.
test.each([
	['ann', 'ann', 'ann called UNO!'],
	['ann', 'bob', 'bob caught ann'],
	['bob', 'ann', 'ann called UNO!'],
	['bob', 'bob', 'bob caught ann'],
])('with %s on the slow link and %s the quicker, %s', async (distant, quicker, result) => {
	const server = await host({open: true, seed: 'race'});
	const relay = await delayingRelay(server, ONE_WAY_MS);
	const [ann, bob] = await Promise.all(['ann', 'bob'].map(name => inLineMode(name === distant ? relay : server, name)));
	for (const line of ['new uno', 'rule hand-size=2']) ann.type(line);
	const [, code] = await ann.hears(/the code ([A-Z]+)\./);
	bob.type(`join ${code}`);
	await ann.hears('ann and bob');
	ann.type('start');
	const [, position] = await ann.hears(/ann's turn\. Cards that fit: (\d) \([A-Z]+ \d\)/);
	await bob.hears('Waiting for ann');
	const errorOf = ({name, roundTrip}) => Math.abs(roundTrip - (name === distant ? 2 * ONE_WAY_MS : 0));
	await until(() => server.lobby.members.every(member => errorOf(member) < 25));

	const react = async (far, name, call) => {
		await onHearing(far, 'ann played');
		await setTimeout(name === quicker ? 100 : 300);
		far.type(call);
	};
	const reactions = [react(ann, 'ann', 'uno'), react(bob, 'bob', 'catch')];
	ann.type(position);
	await Promise.all(reactions);
	await (quicker === 'ann' ? bob : ann).hears(`${quicker} was quicker.`);
	await ann.hears(/ann called UNO!|bob caught ann/);
	expect(ann.text.match(/ann called UNO!|bob caught ann/g)).toEqual([result]);
});
