/** The signals that ask a process to end. Windows sends SIGBREAK for Ctrl-Break, even to a terminal in raw mode. */
const QUIT_SIGNALS = ['SIGINT', 'SIGBREAK', 'SIGTERM', 'SIGHUP'] as const;

/** Has a listener end the process in its own way, where Node would end it at once. Returns the way to remove it. */
export function onQuitSignal(listener: (signal: NodeJS.Signals) => void): () => void {
	for (const signal of QUIT_SIGNALS) process.on(signal, listener);
	return () => {
		for (const signal of QUIT_SIGNALS) process.off(signal, listener);
	};
}
