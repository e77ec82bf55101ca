import {StringDecoder} from 'node:string_decoder';
import {KEY, Screen} from './screen.js';

export const NAME_QUESTION = 'What shall we call you?';

/** Takes the name that a newcomer is offered. */
export async function keepLogin(screen) {
	await screen.sees(NAME_QUESTION);
	screen.send(KEY.enter);
	await screen.until(() => !screen.text.includes(NAME_QUESTION));
}

/** Waits for the first full screen, and answers it if it asks for a name. */
export async function pastWelcome(screen) {
	await screen.until(() => screen.terminal.buffer.active.type === 'alternate' && screen.text.trim() !== '');
	if (screen.text.includes(NAME_QUESTION)) await keepLogin(screen);
	return screen;
}

/** A terminal on an SSH client that is logged in, past any question about the name. `code` is given as the command. */
export async function openTerminal(client, options = {}) {
	const screen = await openBareTerminal(client, options);
	let isClosed = false;
	screen.closed.then(() => {
		isClosed = true;
	});
	await screen.until(() => isClosed || screen.text.trim() !== '');
	if (screen.text.includes(NAME_QUESTION)) await keepLogin(screen);
	return screen;
}

export async function openBareTerminal(client, {code, columns = 80, rows = 24, term = 'xterm-256color', env} = {}) {
	const window = {cols: columns, rows, term};
	const channel = await new Promise((resolve, reject) => {
		const opened = (error, stream) => (error ? reject(error) : resolve(stream));
		if (code === undefined) client.shell(window, {env}, opened);
		else client.exec(code, {pty: window, env}, opened);
	});
	const screen = new Screen(text => channel.write(text), Math.min(columns, 500), Math.min(rows, 200));
	const decoder = new StringDecoder();
	channel.on('data', bytes => screen.feed(decoder.write(bytes)));
	const closed = new Promise(resolve => channel.on('close', resolve));
	return Object.assign(screen, {client, channel, closed});
}

/** Opens a table from the lobby, and returns its code. */
export async function openTable(screen, title) {
	await screen.choose(`New ${title} table`);
	return /the code\s+([A-Z]+)/.exec(await screen.sees('Friends join'))[1];
}

/** Turns down the seat that is offered to somebody who joins a game under way. */
export async function declineSeat(screen) {
	await screen.sees('Deal me in');
	screen.send(KEY.escape);
	await screen.sees('You are watching');
}

/** Waits until the screen between games lists somebody among its players. */
export function seesPlayer(screen, name, role = '') {
	return screen.sees(new RegExp(`(^|│)[ ►]+${name}( {2}|$) *${role}`, 'm'));
}
