/** One thing that happened. A `piece`, such as a card, ends the line and is kept apart so that screens can colour it. */
export interface StoryLine {
	readonly text: string;
	readonly piece?: string;
}

export function plainLine({text, piece}: StoryLine): string {
	return piece === undefined ? text : `${text} ${piece}`;
}

export function sentence(line: StoryLine): string {
	const text = plainLine(line);
	return text.endsWith('!') ? text : `${text}.`;
}
