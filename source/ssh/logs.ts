import type {Message} from '../messages/message.js';
/** Where a server says what happens. */
export interface Logs {
	/** A line for the log alone, which is always in English. */
	readonly log: (line: string) => void;
	/** Arrivals, refusals, and tables that can't be read or saved. Without this they go to `log`, with the games and with any `detail`. */
	readonly notice?: (message: Message, detail?: string) => void;
	/** Something that the host should mend, and that the server can do without. */
	readonly warn: (message: Message) => void;
}
