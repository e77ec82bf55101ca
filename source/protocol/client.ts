import type {Message} from '../messages/message.js';
import type {Command} from './commands.js';
import type {Answers, Query} from './queries.js';
import type {Snapshot} from './snapshot.js';
/**
 * All that a screen or line mode has of a party. Everything that passes through it is plain data, and the party may be
 * on another thread.
 */
export interface Client {
	/**
	 * The latest that has arrived. Once a reply has come, this shows what its command did, but for what takes
	 * thought and fills in later: a tip, a review, or the move after `hurry`.
	 */
	readonly snapshot: () => Snapshot;
	/** Returns the way to unsubscribe. */
	readonly subscribe: (listener: () => void) => () => void;
	/** Commands are carried out in the order in which they are sent. The promise rejects only for a bug. */
	readonly send: (command: Command) => Promise<Reply>;
	readonly query: <Asked extends Query>(query: Asked) => Promise<Reply<Answers[Asked['type']]>>;
}

/** Whatever is refused has changed nothing. */
export type Reply<Answer = undefined> =
	{readonly refusal: Message; readonly answer?: undefined} | {readonly refusal?: undefined; readonly answer: Answer};
