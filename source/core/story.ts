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
	/** The piece as the full screen writes it, where that differs. */
	readonly label?: string;
	readonly cue?: Cue;
}

/** The line in the full screen's words. */
export function labelled(line: StoryLine): StoryLine {
	return line.label === undefined ? line : {...line, piece: line.label};
}

export function plainLine({text, piece}: StoryLine): string {
	return piece === undefined ? text : `${text} ${piece}`;
}

export function sentence(line: StoryLine): string {
	const text = plainLine(line);
	return text.endsWith('!') ? text : `${text}.`;
}
