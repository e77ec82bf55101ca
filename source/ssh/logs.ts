/** Where a server says what happens. */
export interface Logs {
	readonly log: (line: string) => void;
	/** Arrivals, refusals, and tables that can't be read or saved. Without this they go to `log`, with the games. */
	readonly notice?: (line: string) => void;
	/** Something that the host should mend, and that the server can do without. */
	readonly warn: (line: string) => void;
}
