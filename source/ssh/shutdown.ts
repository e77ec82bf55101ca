import type {Message} from '../messages/message.js';

type Step = (farewell: Message | undefined) => unknown;

/** Takes a server down once, however many ask for it, in the reverse of the order in which it was put up. */
export class Shutdown {
	readonly #steps: Step[] = [];
	#begin: (farewell: Message | undefined) => void = () => {};

	readonly done: Promise<void> = new Promise<Message | undefined>(resolve => {
		this.#begin = resolve;
	}).then(async farewell => {
		for (const step of this.#steps.toReversed()) await step(farewell);
	});

	readonly add = (step: Step): void => {
		this.#steps.push(step);
	};

	readonly run = (farewell?: Message): Promise<void> => {
		this.#begin(farewell);
		return this.done;
	};
}
