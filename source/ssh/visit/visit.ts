import {errorText, fail} from '../../core/errors.js';
import {findLanguage, loadLanguage, localeIn} from '../../messages/languages.js';
import {type Message, msg} from '../../messages/message.js';
import {english, type Translate} from '../../messages/translate.js';
import type {Lobby} from '../../party/lobby/lobby.js';
import {Member} from '../../party/member.js';
import {LineClient} from '../../plain/line-client.js';
import type {Client} from '../../protocol/client.js';
import {Preferences} from '../../settings/preferences.js';
import type {VisitorSettings} from '../../storage/settings/visitor-settings.js';
import {LineTerminal} from '../../terminal/line-terminal.js';
import {colorOverride, lookOf} from '../../terminal/look.js';
import type {Size} from '../../terminal/size.js';
import {excerpt, quoted} from '../../utils/text.js';
import type {PlayableGame} from '../../widgets/board.js';
import type {Operator} from '../admin/operator.js';
import type {Peer} from '../client-connection.js';
import type {Logs} from '../logs.js';
import type {ScreenPool} from '../screens/pool.js';
import type {View} from '../screens/screen.js';
import {namedClient} from './named-client.js';
import type {Program, Terminal} from './remote-terminal.js';

interface VisitOptions extends Peer, Required<Pick<Logs, 'log' | 'notice'>> {
	readonly lobby: Lobby;
	readonly operator: Operator;
	readonly games: readonly PlayableGame[];
	/** Absent where nothing is saved. */
	readonly settings?: VisitorSettings | undefined;
	readonly isStill?: boolean | undefined;
	readonly screens: ScreenPool;
}

/** After this many, threads evidently do not work, and the main one draws. */
const MAX_THREADS_LOST = 3;

/** What can follow the address: a code, `plain`, or both. */
const COMMAND = /^(?:((?:--)?plain)(?: +|$))?([a-z-]{5,14})?$/i;

/** Parlor on one visitor's terminal: the only part of a connection that knows the lobby and its two clients. */
export class Visit implements Program {
	readonly #terminal: Terminal;
	readonly #options: VisitOptions;
	readonly #member: Member;
	readonly #client: Client;
	readonly #preferences: Preferences;
	readonly #wantsLines: boolean;
	readonly #isNewcomer: boolean;
	#isStopped = false;
	#window: Size | undefined;
	#view: View | undefined;
	#threadsLost = 0;

	constructor(terminal: Terminal, options: VisitOptions) {
		const {lobby, operator, credentials, address, network} = options;
		// Without a terminal the reader may be a program, so only a language that was asked for counts.
		const locale = (terminal.window && findLanguage(localeIn(terminal.env) ?? '')) || 'en';
		terminal.setLanguage(locale);
		const [isKnown, plain, code] = COMMAND.exec(terminal.command ?? '') ?? [];
		if (isKnown === undefined) {
			fail(msg('farewell.noCommands'));
		}
		this.#terminal = terminal;
		this.#options = options;
		this.#window = terminal.window;
		this.#wantsLines = plain !== undefined || terminal.env.TERM === 'dumb';
		// A guest has no key to be recognised by, so their settings are not stored.
		const settings = credentials.fingerprint ? options.settings : undefined;
		this.#member = new Member({
			...credentials,
			address,
			network,
			roundTrip: options.roundTrip,
			avatarMemory: id => settings?.avatarMemoryOf(id),
			hangUp: farewell => terminal.end(farewell),
		});
		operator.expectNotBanned(this.#member);
		const {id, key} = this.#member;
		const overrides = {
			colors: colorOverride(terminal.env),
			motion: options.isStill && {value: false, by: msg('server.asCause')},
		};
		this.#preferences = new Preferences(
			settings?.recall(id),
			overrides,
			changes => settings?.remember(id, changes, key),
			locale,
		);
		const followLanguage = (): void => terminal.setLanguage(this.#preferences.language);
		this.#preferences.subscribe(followLanguage);
		followLanguage();
		this.#client = namedClient(this.#member, lobby, this.#preferences);
		const hadSeat = lobby.parties.ownedBy(id).length > 0;
		lobby.welcome(this.#member, code);
		// A guest's code gives them back the identity that they had.
		this.#isNewcomer = this.#preferences.get('name') === undefined && !hadSeat && this.#member.id === id;
	}

	start(): void {
		const {notice, operator, credentials, address = '?'} = this.#options;
		const id = this.#member.seatCode ? 'notice.guestArrived' : 'notice.arrived';
		notice(
			msg(id, {name: excerpt(this.#member.name), address}),
			credentials.fingerprint && ` with the key ${credentials.fingerprint}`,
		);
		operator.noteArrival(this.#member);
		this.#show(!this.#wantsLines);
	}

	#show(wantsScreens: boolean): void {
		loadLanguage(this.#preferences.language)
			.then(t => {
				if (this.#isStopped) return;
				if (this.#window && wantsScreens) this.#showScreens(this.#window);
				else this.#showLines(t);
			})
			.catch(this.#fail);
	}

	resize(window: Size): void {
		this.#window = window;
		this.#view?.resize(window);
	}

	stop(farewell: Message | undefined, status: number): Message | undefined {
		const {name, seatCode} = this.#member;
		const {lobby, operator, log} = this.#options;
		let isHeld: boolean;
		this.#isStopped = true;
		try {
			this.#view?.close();
		} finally {
			this.#view = undefined;
			log(`${quoted(name)} left${farewell && status !== 0 ? `: ${english(farewell)}` : ''}`);
			operator.noteDeparture(this.#member);
			isHeld = lobby.farewell(this.#member);
		}
		if (!isHeld) return undefined;
		return seatCode ? msg('farewell.seatHeldForCode', {code: seatCode}) : msg('farewell.seatHeld');
	}

	readonly #quit = (): void => this.#terminal.end();

	readonly #fail = (error: unknown): void => {
		this.#options.log(`the connection of ${quoted(this.#member.name)} failed: ${errorText(error)}`);
		this.#terminal.end(msg('farewell.failure'), 1);
	};

	#showScreens(window: Size): void {
		const {input, output, env} = this.#terminal;
		const showAfresh = (wantsScreens: boolean): void => {
			this.#view?.close();
			this.#view = undefined;
			this.#show(wantsScreens);
		};
		const options = {
			input,
			output,
			env,
			window,
			client: this.#client,
			preferences: this.#preferences,
			isNewcomer: this.#isNewcomer && this.#preferences.get('name') === undefined,
			onQuit: this.#quit,
			onLineMode: () => showAfresh(false),
			onError: this.#fail,
		};
		const onLost = (): void => {
			this.#threadsLost++;
			showAfresh(true);
		};
		this.#view = this.#options.screens.open(options, this.#threadsLost < MAX_THREADS_LOST ? onLost : undefined);
	}

	#showLines(t: Translate): void {
		const {input, output, env, end} = this.#terminal;
		const lines = new LineTerminal({
			input,
			output,
			columns: this.#window?.columns,
			// A dumb terminal cannot move the cursor but can still show Unicode, so TERM is ignored here.
			ascii: this.#window !== undefined && (this.#preferences.get('ascii') ?? lookOf({...env, TERM: 'xterm'}).ascii),
			onInterrupt: this.#quit,
			onStalled: () => end(msg('farewell.stalled'), 1),
		});
		const games = this.#options.games.map(({definition}) => definition);
		const client = new LineClient({
			client: this.#client,
			games,
			port: lines,
			preferences: this.#preferences,
			t,
		});
		const stop = new AbortController();
		this.#view = {
			resize: ({columns}) => lines.resize(columns),
			close() {
				stop.abort();
				lines.close();
			},
		};
		client.converse(stop.signal).then(this.#quit, this.#fail);
	}
}
