import {App} from '../app/app.js';
import {Shell} from '../app/shell.js';
import {IllegalArgumentException, messageOf} from '../core/errors.js';
import {quoted} from '../core/words.js';
import {clientOf} from '../party/client.js';
import type {Lobby} from '../party/lobby.js';
import {Member} from '../party/member.js';
import {lookOf} from '../terminal/look.js';
import {Session} from '../terminal/session.js';
import type {Size} from '../terminal/size.js';
import type {PlayableGame} from '../widgets/board.js';
import type {Caller} from './link.js';
import type {Program, Terminal} from './remote-terminal.js';

interface VisitOptions extends Caller {
	readonly lobby: Lobby;
	readonly games: readonly PlayableGame[];
	readonly log: (line: string) => void;
}

/** Parlor on one visitor's terminal: the only part of a connection that knows the lobby and the screens. */
export class Visit implements Program {
	readonly #options: VisitOptions;
	readonly #member: Member;
	readonly #session: Session;
	readonly #quit: () => void;

	constructor({command: code, window, env, input, output, end}: Terminal, options: VisitOptions) {
		const {lobby, credentials, network, log} = options;
		if (code !== undefined && !/^[a-z-]{5,14}$/i.test(code)) {
			throw new IllegalArgumentException(
				'This is Parlor, a game server. It runs no commands. Connect with no command, or with a code.',
			);
		}
		if (!window) throw new IllegalArgumentException('Parlor needs a terminal. Add -t to your ssh command.');
		this.#options = options;
		this.#quit = () => end('');
		this.#member = new Member({...credentials, network, hangUp: farewell => end(farewell)});
		const onError = (error: unknown): void => {
			log(`the connection of ${quoted(this.#member.name)} failed: ${messageOf(error)}`);
			end('Something went wrong.', 1);
		};
		this.#session = new Session({input, output, window, look: lookOf(env), onInterrupt: this.#quit, onError});
		lobby.welcome(this.#member, code);
	}

	start(): void {
		const {lobby, games, log, address} = this.#options;
		const member = this.#member;
		log(`${quoted(member.name)} arrived from ${address}${member.seatCode ? ' as a guest' : ''}`);
		this.#session.start(
			<Shell quit={this.#quit}>
				<App games={games} client={clientOf(member, lobby)} />
			</Shell>,
		);
	}

	resize(window: Size): void {
		this.#session.resize(window);
	}

	stop(farewell: string, status: number): string {
		const member = this.#member;
		const {seatCode} = member;
		try {
			const isHeld = this.#options.lobby.farewell(member);
			this.#options.log(`${quoted(member.name)} left${status === 0 ? '' : `: ${farewell}`}`);
			const wayBack = seatCode ? `Your code for it is ${seatCode}.` : 'Connect again to go on.';
			return isHeld ? `Your seat is held. ${wayBack}` : '';
		} finally {
			this.#session.close();
		}
	}
}
