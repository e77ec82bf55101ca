import type {Message} from '../messages/message.js';

type Step = (farewell: Message | undefined) => unknown;

/** Takes a server down once, however many ask for it, in the reverse of the order in which it was put up. */
export class Shutdown {
	readonly #steps: Step[] = [];
	readonly #onError: (error: unknown) => void;
	#begin: (farewell: Message | undefined) => void = () => {};

	readonly done: Promise<void> = new Promise<Message | undefined>(resolve => {
		this.#begin = resolve;
	}).then(async farewell => {
		for (const step of this.#steps.toReversed()) {
			try {
				await step(farewell);
			} catch (error) {
				this.#onError(error);
			}
		}
	});

	/** A step that fails does not keep the others from saving what they can. */
	constructor(onError: (error: unknown) => void) {
		this.#onError = onError;
	}

	readonly add = (step: Step): void => {
		this.#steps.push(step);
	};

	readonly run = (farewell?: Message): Promise<void> => {
		this.#begin(farewell);
		return this.done;
	};
}
