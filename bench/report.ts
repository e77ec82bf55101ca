/** One line on standard error that rewrites itself on a terminal, and is repeated every tenth elsewhere. */
export function progress(label: string, done: number, total: number): void {
	const step = Math.ceil(total / (process.stderr.isTTY ? 200 : 10));
	if (done % step !== 0 && done !== total) return;
	const bar = '#'.repeat(Math.round((20 * done) / total)).padEnd(20, '.');
	const line = `${label} [${bar}] ${done}/${total}`;
	process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${done === total ? '' : line}` : `${line}\n`);
}

export function percentile(values: readonly number[], share: number): number {
	const sorted = values.toSorted((one, other) => one - other);
	return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** A share with its 95% interval, by the normal approximation. */
export function rate(wins: number, games: number): string {
	const share = wins / games;
	return `${(100 * share).toFixed(1)}% ± ${(196 * Math.sqrt((share * (1 - share)) / games)).toFixed(1)}`;
}

/** The mean of some scores, with its 95% interval. A draw scores a half. */
export function meanScore(scores: readonly number[]): {mean: number; margin: number; text: string} {
	const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
	const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
	const margin = 1.96 * Math.sqrt(variance / scores.length);
	return {mean, margin, text: `${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`};
}

export function ms(milliseconds: number): string {
	return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

export function row(label: string, ...figures: string[]): void {
	console.log([label.padEnd(44), ...figures].join('  '));
}

/** Milliseconds of CPU that this process has used. */
export function cpuMs(): number {
	const {user, system} = process.cpuUsage();
	return (user + system) / 1000;
}

/** Megabytes of heap that are in use after a full collection. */
export function heapMb(): number {
	if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
	for (let pass = 0; pass < 3; pass++) globalThis.gc();
	return process.memoryUsage().heapUsed / 2 ** 20;
}
