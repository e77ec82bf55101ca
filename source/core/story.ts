/** What a line is about, for screens to animate and to label seats by. It holds only what everybody may see. */
export interface Cue {
	readonly kind: string;
	readonly seat?: number;
	readonly other?: number;
	readonly count?: number;
}

/** One thing that happened. A `piece`, such as a card, ends the line and is kept apart so that screens can colour it. */
export interface StoryLine {
	readonly text: string;
	readonly piece?: string;
	readonly cue?: Cue;
}

export function plainLine({text, piece}: StoryLine): string {
	return piece === undefined ? text : `${text} ${piece}`;
}

export function sentence(line: StoryLine): string {
	const text = plainLine(line);
	return text.endsWith('!') ? text : `${text}.`;
}
