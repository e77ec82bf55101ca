import type {Hosted, StartHosting} from '../app/hosted.js';
import type {Preferences} from '../core/preferences.js';
import type {HostingOptions} from '../ssh/hosting.js';

interface HostOptions extends Omit<HostingOptions, 'host'> {
	/** `undefined` if the user is to be asked. */
	readonly host: string | undefined;
	readonly username: string;
	readonly preferences: Preferences;
}

/** At most one server in this process. The code for SSH is loaded only when it starts. */
export class Host {
	readonly #options: HostOptions;
	#running: Promise<Hosted> | undefined;

	constructor(options: HostOptions) {
		this.#options = options;
	}

	get mustAsk(): boolean {
		return this.#options.host === undefined;
	}

	get isRunning(): boolean {
		return this.#running !== undefined;
	}

	readonly start: StartHosting = async ({isPublic, isOnAnyPort}) => {
		const {host: given = '0.0.0.0', port} = this.#options;
		// The menu asks even where `--host` was given, and its "only this machine" must hold.
		const host = isPublic ? given : '127.0.0.1';
		const options = {...this.#options, host, port: isOnAnyPort ? 0 : port};
		this.#running ??= import('../ssh/host.js').then(({hostHere}) => hostHere(options));
		try {
			return {...(await this.#running), stop: () => this.stop()};
		} catch (error) {
			this.#running = undefined;
			throw error;
		}
	};

	async stop(): Promise<void> {
		const running = this.#running;
		this.#running = undefined;
		await (await running?.catch(() => undefined))?.stop();
	}
}
