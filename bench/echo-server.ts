// The baseline for the SSH server: ssh2 alone, which lets anybody in and sends each key back.
import type {AddressInfo} from 'node:net';
import ssh2 from 'ssh2';
import {newEd25519Key} from '../source/ssh/login/host-keys.js';

const server = new ssh2.Server({hostKeys: [newEd25519Key()]}, client => {
	client.setNoDelay(true);
	client.on('error', () => client.end());
	client.on('authentication', request => request.accept());
	client.on('session', accept =>
		accept()
			.on('pty', allow => allow())
			.on('shell', open => {
				const channel = open();
				channel.write('Hello');
				channel.pipe(channel);
			}),
	);
});
server.listen(0, '127.0.0.1', () => console.log(`ssh -p ${(server.address() as AddressInfo).port} `));
