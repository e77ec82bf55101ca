import {once} from 'node:events';
import {promisify} from 'node:util';
import ssh2 from 'ssh2';
import {range} from '../source/utils/lists.js';
import {KEY, type Screen} from '../test/support/screen.js';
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

	/** Four people at a table of official UNO to 500 that has begun. */
	async seatTable(hasBot: boolean): Promise<Visitor[]> {
		const host = await this.visit();
		await host.sees('Lobby');
		await host.press(KEY.end);
		await pointAt(host, 'New UNO table', KEY.up);
		await choose(host, 'New UNO table');
		const [, code] = /the code\s+([A-Z]+)/.exec(await host.sees('Friends join')) ?? [];
		const guests = await Promise.all(range(1, 3).map(() => this.visit(code)));
		await host.sees('4 here');
		await pointAt(host, 'Length');
		while (!host.text.includes('500')) await host.press(KEY.right);
		if (hasBot) {
			await pointAt(host, 'Add a bot');
			await host.press(KEY.right);
			await host.press(KEY.enter);
			await host.sees('hard bot');
		}
		await host.press(KEY.home);
		await choose(host, 'Start the game');
		await Promise.all([host, ...guests].map(visitor => visitor.sees("'s hand")));
		return [host, ...guests];
	}
}

/** Goes by the pointer in the list, which both the release and the present have. */
async function pointAt(screen: Screen, label: string, key = KEY.down): Promise<void> {
	const pointed = (): string => /[▶►] .*/.exec(screen.text)?.[0] ?? '';
	await screen.sees(label);
	while (!screen.text.includes(`▶ ${label}`) && !screen.text.includes(`► ${label}`)) {
		const before = pointed();
		screen.send(key);
		await screen.until(() => pointed() !== before);
	}
}

async function choose(screen: Screen, label: string): Promise<void> {
	await pointAt(screen, label);
	await screen.press(KEY.enter);
}
