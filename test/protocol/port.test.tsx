import {EventEmitter} from 'node:events';
import {setImmediate} from 'node:timers/promises';
import {MessageChannel} from 'node:worker_threads';
import {useLayoutEffect} from 'react';
import {expect, onTestFinished, test, vi} from 'vitest';
import {connectOverPort, serveOverPort} from '../../source/client/port.js';
import {useAwaitReply} from '../../source/widgets/keys/use-await-reply.js';
import {mount} from '../support/app.js';
import {gathered, positionOf, started} from '../support/party.js';
import {said} from '../support/words.js';

function overPort(client) {
	const {port1, port2} = new MessageChannel();
	onTestFinished(() => port1.close());
	return {port: port1, remote: connectOverPort(port2, structuredClone(serveOverPort(client, port1).first))};
}

test('a reply comes after the snapshot that shows its command, and unchanged parts stay identical', async () => {
	const {ann} = started();
	const {remote} = overPort(ann.client);
	const before = remote.snapshot().party;
	expect(await remote.send({type: 'move', seat: 0, move: '1 1', at: positionOf(ann)})).toEqual({});
	const after = remote.snapshot().party;
	expect([after.table.length, after.plan === before.plan]).toEqual([1, true]);
});

test('commands that are sent together are carried out in order', async () => {
	const {ann} = gathered();
	const {remote} = overPort(ann.client);
	const replies = await Promise.all([{type: 'start'}, {type: 'start'}, {type: 'end', number: 0}].map(remote.send));
	expect(replies.map(({refusal}) => said(refusal))).toEqual([undefined, 'The game has begun.', undefined]);
});

test('a bug on the far side rejects, and a port that closes refuses', async () => {
	const {ann} = gathered();
	const never = new Promise(() => {});
	const {remote, port} = overPort({...ann.client, send: () => Promise.reject(new Error('Oops')), query: () => never});
	await expect(remote.send({type: 'start'})).rejects.toThrow('Oops');
	const pending = remote.query({type: 'tables'});
	port.close();
	const replies = [await pending, await remote.send({type: 'start'})];
	expect(replies.map(({refusal}) => said(refusal))).toEqual(Array(2).fill('The connection to the table has ended.'));
});

test('a reply that arrives after its screen has closed is not acted on', async () => {
	const [onReply, server] = [vi.fn(), new EventEmitter()];
	const pending = EventEmitter.once(server, 'reply');
	function Asker() {
		const awaitReply = useAwaitReply();
		useLayoutEffect(() => awaitReply(pending, onReply), [awaitReply]);
		return null;
	}
	const screen = mount(<Asker />);
	screen.ink.unmount();
	server.emit('reply');
	await setImmediate();
	expect(onReply).not.toHaveBeenCalled();
});
