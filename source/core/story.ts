import {type Message, msg} from '../messages/message.js';

/** What a line is about, for screens to animate and to label seats by. It holds only what everybody may see. */
export interface Cue {
	readonly kind: string;
	readonly seat?: number;
	readonly other?: number;
	readonly count?: number;
	/** The card, colour or cell, as the game spells it. */
	readonly piece?: string | undefined;
	/** Whether everybody should get time to take it in. Bots wait for that, and people never do. */
	readonly isMoment?: true;
}

/** One thing that happened. */
export interface StoryLine {
	/** Without a full stop, since screens show it as an entry in a list. */
	readonly message: Message;
	/** Whether it ends with an exclamation mark of its own. */
	readonly isExclaimed?: boolean;
	readonly cue?: Cue;
}

/** The line as a sentence among others. */
export function storySentence({message, isExclaimed}: StoryLine): Message {
	return isExclaimed ? message : msg('story.sentence', {line: message});
}
