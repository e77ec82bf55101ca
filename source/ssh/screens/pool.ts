import {Worker} from 'node:worker_threads';
import {errorText} from '../../core/errors.js';
import type {Clock} from '../../utils/clock.js';
import type {PlayableGame} from '../../widgets/board.js';
import {handOver} from './link.js';
import {type ScreenOptions, showScreen, type View} from './screen.js';

export interface PoolOptions {
	readonly games: readonly PlayableGame[];
	readonly guardClock: Clock;
	/** The built `worker.ts`. */
	readonly screensScript: URL;
	/** The most threads that draw, beside the main one. */
	readonly workers: number;
}

/** A thread takes as much memory as twenty screens, so a few friends are drawn on the main one. */
export const FEW_SCREENS = 8;
/** About a quarter of a core. A screen stays where it is, so the next thread starts long before one is full. */
const SCREENS_A_THREAD = 50;

/** Decides which thread draws each visitor's screen. Threads start as they are needed, and end when they are empty. */
export class ScreenPool {
	readonly #options: PoolOptions;
	readonly #log: (line: string) => void;
	readonly #here = new Set<View>();
	readonly #threads = new Map<Worker, Set<View>>();

	constructor(options: PoolOptions, log: (line: string) => void) {
		this.#options = options;
		this.#log = log;
	}

	get threads(): Worker[] {
		return [...this.#threads.keys()];
	}

	/** `onLost` is called if its thread dies. Without it, the screen is drawn on the main thread. */
	open(options: ScreenOptions, onLost?: () => void): View {
		const {games, guardClock, workers} = this.#options;
		if (!onLost || workers === 0 || this.#here.size < FEW_SCREENS) {
			const doOthersDraw = (): boolean => this.#threads.size > 0;
			return counted(showScreen(options, {games, guardClock, doOthersDraw}), this.#here);
		}
		const [worker, views] = this.#leastBusy();
		const view = handOver(options, worker, () => {
			// Its ports can close before its exit is heard of, and the fresh screens must not go to it.
			this.#retire(worker);
			onLost();
		});
		return counted(view, views, () => this.#retire(worker));
	}

	#leastBusy(): [Worker, Set<View>] {
		const [least] = [...this.#threads].sort(([, one], [, other]) => one.size - other.size);
		if (least && (least[1].size < SCREENS_A_THREAD || this.#threads.size >= this.#options.workers)) return least;
		const worker: Worker = new Worker(this.#options.screensScript)
			.on('error', error => this.#log(`a thread that draws screens failed: ${errorText(error)}`))
			.on('exit', () => this.#threads.delete(worker));
		const views = new Set<View>();
		this.#threads.set(worker, views);
		return [worker, views];
	}

	#retire(worker: Worker): void {
		this.#threads.delete(worker);
		void worker.terminate();
	}
}

/** A view that is among the others for as long as it is open. */
function counted(view: View, views: Set<View>, onEmpty?: () => void): View {
	views.add(view);
	return {
		resize: window => view.resize(window),
		close() {
			views.delete(view);
			view.close();
			if (views.size === 0) onEmpty?.();
		},
	};
}
