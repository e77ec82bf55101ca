import type {Hosted, StartHosting} from '../app/hosting/hosted.js';
import type {AvatarMemory} from '../core/avatar.js';
import {type Preferences, paces} from '../settings/preferences.js';
import type {HostingOptions} from '../ssh/hosting.js';

interface HostOptions extends Omit<HostingOptions, 'host' | 'pace'> {
	/** `undefined` if the user is to be asked. */
	readonly host: string | undefined;
	/** `undefined` leaves it to the host's settings. */
	readonly pace: number | undefined;
	readonly username: string;
	readonly preferences: Preferences;
	readonly avatarMemory: AvatarMemory;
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
		const {host: given = '0.0.0.0', port, preferences} = this.#options;
		// The menu asks even where `--host` was given, and its "only this machine" must hold.
		const host = isPublic ? given : '127.0.0.1';
		const pace = (): number => this.#options.pace ?? paces[preferences.get('speed') ?? 'normal'];
		const options = {...this.#options, pace, host, port: isOnAnyPort ? 0 : port};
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
