import type {Hosted, HostingChoices, StartHosting, Whereabouts} from '../app/hosting/hosted.js';
import type {AvatarMemory} from '../core/avatar.js';
import {type Preferences, paces} from '../settings/preferences.js';
import type {HostingOptions} from '../ssh/hosting.js';
import {onQuitSignal} from '../terminal/signals.js';

interface HostOptions extends Omit<HostingOptions, 'host' | 'pace'> {
	/** `undefined` if the user is to be asked. */
	readonly host: string | undefined;
	/** `undefined` leaves it to the host's settings. */
	readonly pace: number | undefined;
	readonly username: string;
	readonly preferences: Preferences;
	readonly avatarMemory: AvatarMemory;
}

const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

/** At most one server in this process. The code for SSH is loaded only when it starts. */
export class Host {
	readonly #options: HostOptions;
	#running: Promise<Hosted> | undefined;

	constructor(options: HostOptions) {
		this.#options = options;
	}

	get mustAsk(): boolean {
		return this.#options.host === undefined && this.#options.via === undefined;
	}

	get isRunning(): boolean {
		return this.#running !== undefined;
	}

	readonly start: StartHosting = async ({friends, isOnAnyPort}) => {
		const {port, preferences} = this.#options;
		const pace = (): number => this.#options.pace ?? paces[preferences.get('speed') ?? 'normal'];
		const options = {...this.#options, ...this.#wayFor(friends), pace, port: isOnAnyPort ? 0 : port};
		this.#running ??= import('../ssh/index.js').then(({hostHere}) => hostHere(options));
		try {
			const hosted = await this.#running;
			const stopped = hosted.stopped.then(() => {
				this.#running = undefined;
			});
			return {...hosted, stopped};
		} catch (error) {
			this.#running = undefined;
			throw error;
		}
	};

	/** For a start before any screen or dialogue is there to take a signal, which would leave a tunnel's ssh behind. */
	startOrQuit(choices: HostingChoices): Promise<Hosted> {
		return this.start(choices).finally(onQuitSignal(() => process.exit(0)));
	}

	/** The menu asks even where flags were given, and an answer such as "on this machine" must hold. */
	#wayFor(friends: Whereabouts | undefined): Pick<HostingOptions, 'host' | 'via' | 'public'> {
		const {host} = this.#options;
		switch (friends?.kind) {
			case undefined:
				return {host: host ?? LOOPBACK};
			case 'machine':
				return {host: LOOPBACK, via: undefined, public: undefined};
			case 'network':
				return {host: host ?? EVERYWHERE, via: undefined};
			case 'vpn':
				return {host: friends.address, via: undefined};
			case 'router':
				return {host: host ?? EVERYWHERE, via: undefined, public: friends.address};
			case 'tunnel':
				return {host: host ?? LOOPBACK, via: friends.via};
		}
	}

	async stop(): Promise<void> {
		const running = this.#running;
		this.#running = undefined;
		await (await running?.catch(() => undefined))?.stop();
	}
}
