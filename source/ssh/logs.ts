/** Where a server says what happens. */
export interface Logs {
	readonly log: (line: string) => void;
	/** Arrivals and refusals. Without this they go to `log`, with the games. */
	readonly door?: (line: string) => void;
	/** Something that the host should mend, and that the server can do without. */
	readonly warn: (line: string) => void;
}
