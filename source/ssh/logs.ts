/** Where a server says what happens. */
export interface Logs {
	/** Arrivals, refusals and games. */
	readonly log: (line: string) => void;
	/** Something that the host should mend, and that the server can do without. */
	readonly warn: (line: string) => void;
}
