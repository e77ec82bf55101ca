export interface Standing {
	/** The seat to move; `undefined` once the game is over. */
	readonly turn: number | undefined;
	/** The seat that won; `undefined` until the game is over, and after a draw. */
	readonly winner: number | undefined;
}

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

export function resultLine(winner: number | undefined, names: readonly string[]): string {
	return winner === undefined ? "It's a draw." : `${names[winner]} wins!`;
}
