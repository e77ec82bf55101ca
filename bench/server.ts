import {once} from 'node:events';
import {promisify} from 'node:util';
import ssh2 from 'ssh2';
import {range} from '../source/utils/lists.js';
import type {Screen} from '../test/support/screen.js';
import {transcriptOf} from '../test/support/transcript.js';
import {openTerminal} from '../test/support/visitor.js';
import {Program} from './program.js';

export type Visitor = Screen & {readonly client: ssh2.Client};

export type Listener = ReturnType<typeof transcriptOf>;

export const SERVE = ['serve', '--open', '--port', '0', '--max-connections', '1000', '--max-per-address', '1000'];

/** A server on this machine's loopback, which is the only place that the load goes. */
export class Server {
	readonly program: Program;
	readonly #port: number;
	#visits = 0;

	static async start(words: readonly string[]): Promise<Server> {
		const program = new Program(words, {isProbed: true});
		const [, port] = await program.screen.until(() => /ssh -p (\d+) /.exec(program.screen.raw));
		return new Server(program, Number(port));
	}

	constructor(program: Program, port: number) {
		this.program = program;
		this.#port = port;
	}

	async visit(code?: string): Promise<Visitor> {
		return openTerminal(await this.#logIn(), {code});
	}

	/** A visitor in line mode. */
	async listen(): Promise<Listener> {
		const client = await this.#logIn();
		const channel = await promisify(client.shell.bind(client, false))();
		return transcriptOf(channel, channel);
	}

	async #logIn(): Promise<ssh2.Client> {
		const client = new ssh2.Client().on('error', () => client.destroy());
		client.connect({host: '127.0.0.1', port: this.#port, username: `visitor${++this.#visits}`, tryKeyboard: true});
		await once(client, 'ready');
		return client.setNoDelay(true);
	}

	/** Four people at a table of official UNO to 500 that has begun. It is set up in line mode, which every release has. */
	async seatTable(hasBot: boolean): Promise<Visitor[]> {
		const opener = await this.listen();
		opener.type('new uno');
		const [, code] = await opener.hears(/with the code ([A-Z]+)/);
		const [seatCode] = await opener.hears(/[A-Z]{4}-[A-Z]{4}-[A-Z]{4}/);
		const guests = await Promise.all(range(1, 3).map(() => this.visit(code)));
		for (const line of ['rules official', 'rule target=500', ...(hasBot ? ['bot hard'] : []), 'start'])
			opener.type(line);
		await Promise.all(guests.map(guest => guest.sees("'s hand")));
		const host = await this.visit(seatCode);
		await host.sees("'s hand");
		return [host, ...guests];
	}
}
