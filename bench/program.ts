import {existsSync, mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import pty from '@lydell/node-pty';
import {build} from 'esbuild';
import {bundleOptions} from '../scripts/bundle.js';
import {Screen} from '../test/support/screen.js';
import {until} from '../test/support/until.js';

export const CLI = resolve('dist/cli.js');

interface Usage {
	readonly cpuMs: number;
	/** The main thread's share of it. Only Linux tells. */
	readonly mainMs: number;
	/** The main thread's, after a full collection. */
	readonly heapMb: number;
	readonly residentMb: number;
}

const root = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
process.on('exit', () => rmSync(root, {recursive: true, force: true}));

export const scratch = (): string => mkdtempSync(join(root, 'home-'));

/** A baseline's program, bundled like the command but with Ink as it is published. */
export async function bundled(entry: string): Promise<string> {
	const outfile = join(scratch(), 'baseline.mjs');
	await build({...bundleOptions({isStock: true}), entryPoints: [entry], outfile, minify: true});
	return outfile;
}

/** Node in an 80 × 24 pseudo-terminal, with none of the caller's environment. */
export class Program {
	readonly screen: Screen;
	readonly #child: pty.IPty;
	readonly #exited: Promise<unknown>;
	readonly #probeFile = join(scratch(), 'usage.json');
	readonly #started: number;
	#onOutput: (() => void) | undefined;

	/** `usage()` needs `isProbed`, which slows the start. */
	constructor(words: readonly string[], {home = scratch(), isProbed = false} = {}) {
		const env = {PARLOR_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8', PROBE_FILE: this.#probeFile};
		const probe = isProbed ? ['--expose-gc', '--import', resolve('bench/probe.js')] : [];
		this.screen = new Screen((text: string) => this.#child.write(text));
		this.#started = performance.now();
		this.#child = pty.spawn(process.execPath, [...probe, ...words], {cols: 80, rows: 24, name: env.TERM, env});
		this.#exited = new Promise(done => this.#child.onExit(done));
		this.#child.onData(text => {
			this.screen.feed(text);
			this.#onOutput?.();
		});
	}

	/** Milliseconds from its start until it writes this text. */
	async timeToWrite(text: string): Promise<number> {
		while (!this.screen.raw.includes(text)) await this.#nextOutput();
		return performance.now() - this.#started;
	}

	/** Milliseconds from a key to the first bytes that follow it. */
	async timeKey(key: string): Promise<number> {
		const start = performance.now();
		this.screen.send(key);
		await this.#nextOutput();
		return performance.now() - start;
	}

	usage(): Promise<Usage> {
		return this.#probe('SIGUSR2');
	}

	/** Without a collection, which would throw compiled code away and so slow what follows. */
	cpu(): Promise<Pick<Usage, 'cpuMs' | 'mainMs'>> {
		return this.#probe('SIGURG');
	}

	async stop(): Promise<void> {
		this.#child.kill('SIGKILL');
		await this.#exited;
	}

	async #probe(signal: string): Promise<Usage> {
		rmSync(this.#probeFile, {force: true});
		this.#child.kill(signal);
		await until(() => existsSync(this.#probeFile));
		return JSON.parse(readFileSync(this.#probeFile, 'utf8'));
	}

	#nextOutput(): Promise<void> {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => reject(new Error(`The program has gone silent:\n${this.screen.text}`)), 30_000);
			this.#onOutput = () => {
				clearTimeout(timer);
				resolve();
			};
		});
	}
}
