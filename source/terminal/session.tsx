import type {Readable, Writable} from 'node:stream';
import chalk from 'chalk';
import {Box, type DOMElement, type Instance, render} from 'ink';
import {Component, type ReactNode, useSyncExternalStore} from 'react';
import {Preferences} from '../settings/preferences.js';
import {type Clock, systemClock} from '../utils/clock.js';
import {Publisher} from '../utils/publisher.js';
import {CaretContext, type Carets, cursorPlace} from './caret.js';
import {type Terminal, TerminalContext} from './context.js';
import {draw} from './ink/draw.js';
import {QUESTIONS} from './input/answers.js';
import {Guard} from './input/guard.js';
import {Inquiry} from './input/inquiry.js';
import type {Input} from './input/key-decoder.js';
import {KeyQueue} from './input/key-queue.js';
import {Keyboard, KeyboardContext} from './input/keyboard.js';
import {isBusy} from './load.js';
import {type Look, lookWith} from './look.js';
import {ENTER, HOME, leaving} from './output/modes.js';
import {Painter} from './output/painter.js';
import {originOf, type Size, stageOf} from './size.js';
import {StandInInput, StandInOutput} from './stand-ins.js';

/** Terminals that know this pair show a frame at once, even if it arrives in pieces. The others ignore it. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** A link counts as slow for this long after it has held a frame up. */
const SLOW_LINK_MS = 10_000;

interface SessionOptions {
	readonly input: Readable;
	readonly output: Writable;
	readonly window: Size;
	readonly look: Look;
	readonly preferences?: Preferences;
	/** Whether to ask the terminal for its background. If so, give it up only through `release`. */
	readonly isAsking?: boolean;
	/** Times the key guard. */
	readonly guardClock?: Clock | undefined;
	/** Whether further threads of this process draw screens just now. */
	readonly doOthersDraw?: () => boolean;
	/** Ctrl-C. */
	readonly onInterrupt: () => void;
	/** Ctrl-Z. */
	readonly onSuspend?: () => void;
	/** A component or a key's handler threw. */
	readonly onError: (error: unknown) => void;
}

/** The adapter between Ink and one terminal, local or remote: single keys in, changed cells out. */
export class Session {
	readonly #options: SessionOptions;
	readonly #inkInput = new StandInInput();
	readonly #changes = new Publisher();
	readonly #keyboard = new Keyboard({
		onReleased: () => this.#changes.publish(),
		onError: error => this.#options.onError(error),
	});
	readonly #carets: Carets = new Map();
	readonly #guard: Guard;
	readonly #inquiry = new Inquiry();
	readonly #unsubscribe: () => void;
	#ink: Instance | undefined;
	#keys: KeyQueue | undefined;
	#window: Size;
	#terminal: Terminal;
	/** `undefined` while the terminal shows its own screen. */
	#painter: Painter | undefined;
	/** The root of Ink's tree, while it is mounted. */
	#root: DOMElement | undefined;
	#isPaintDue = false;
	/** The code that last placed the cursor. */
	#cursorCode = '';
	/** When a frame last had to wait for the reader. */
	#stalled = Number.NEGATIVE_INFINITY;

	constructor(options: SessionOptions) {
		this.#options = options;
		this.#window = options.window;
		this.#guard = new Guard(options.guardClock ?? systemClock);
		const {look, output, doOthersDraw, preferences = new Preferences()} = options;
		this.#unsubscribe = preferences.subscribe(() => this.#restyle(this.#terminal.found));
		this.#terminal = {
			...stageOf(options.window),
			...lookWith(look, preferences),
			found: look,
			preferences,
			ring: () =>
				preferences.get('bell') !== false && this.#painter && !output.writableNeedDrain && output.write('\x07'),
			copy: text => output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
			mayMove: () =>
				preferences.get('motion') !== false &&
				performance.now() - this.#stalled > SLOW_LINK_MS &&
				!isBusy(doOthersDraw?.() ?? false),
			guard: this.#guard,
		};
	}

	start(app: ReactNode): void {
		// Ink has one colour depth for the whole process. Each painter reduces it to what its terminal has.
		chalk.level = 2;
		const {input, output, onError} = this.#options;
		const screen = new StandInOutput() as unknown as NodeJS.WriteStream;
		this.enter();
		this.#ask();
		output.on('drain', this.#paintSoon);
		this.#guard.subscribe(this.#paintSoon);
		this.#keys = new KeyQueue(input, (key, arrived) => this.#deliver(key, arrived), {
			inquiry: this.#inquiry,
			hold: () => this.#keyboard.hold,
		});
		this.#ink = render(
			<Root changes={this.#changes} terminal={() => this.#terminal}>
				<Box ref={this.#takeOverDrawing} flexDirection="column">
					<KeyboardContext value={this.#keyboard}>
						<CaretContext value={this.#carets}>
							<Boundary onError={onError}>{app}</Boundary>
						</CaretContext>
					</KeyboardContext>
				</Box>
			</Root>,
			{
				stdin: this.#inkInput as unknown as NodeJS.ReadStream,
				stdout: screen,
				stderr: screen,
				debug: true,
				patchConsole: false,
				exitOnCtrlC: false,
				isScreenReaderEnabled: false,
			},
		);
	}

	/** Takes over the screen, and paints all of it. */
	enter(): void {
		if (!this.#painter) {
			this.#options.output.write(ENTER);
			this.#cursorCode = '';
		}
		this.#repaint();
	}

	/** Gives the terminal its own screen and modes back. */
	leave(): void {
		if (this.#painter) this.#options.output.write(leaving(this.#window));
		this.#painter = undefined;
	}

	/** Leaves, and calls back once no answer is on its way that the next reader would get. Keys do nothing meanwhile. */
	release(callback: () => void): void {
		this.leave();
		this.#inquiry.whenOver(callback);
	}

	resize(window: Size): void {
		this.#window = window;
		this.#change(stageOf(window));
	}

	close(): void {
		this.leave();
		this.#keys?.close();
		this.#guard.close();
		this.#unsubscribe();
		this.#options.output.off('drain', this.#paintSoon);
		// This may be called from inside a render or a key's handler, where React cannot unmount.
		const ink = this.#ink;
		this.#ink = undefined;
		queueMicrotask(() => ink?.unmount());
	}

	#ask(): void {
		if (!this.#options.isAsking) return;
		this.#options.output.write(QUESTIONS);
		this.#inquiry.expect();
	}

	/** Ctrl-L. The terminal may have changed its theme since it was last asked. */
	#refresh(): void {
		// A held key asks only once for each answer.
		if (this.#inquiry.millisecondsLeft === 0) this.#ask();
		this.#repaint();
	}

	/** Most answers and most settings change no cell, and then nothing is painted anew. */
	#restyle(found: Look): void {
		const old = this.#terminal;
		const look = lookWith(found, old.preferences);
		const isSame = look.colors === old.colors && look.ascii === old.ascii && !look.isLight === !old.isLight;
		if (!isSame) this.#change({...look, found});
		else if (!found.isLight !== !old.found.isLight) this.#terminal = {...old, found};
	}

	#change(changes: Partial<Terminal>): void {
		this.#terminal = {...this.#terminal, ...changes};
		this.#changes.publish();
		if (this.#painter) this.#repaint();
	}

	#repaint(): void {
		this.#painter = new Painter(this.#window, this.#terminal);
		this.#paintSoon();
	}

	/** Ink would turn its tree into text after every commit. Instead it is drawn as cells, once for each paint. */
	readonly #takeOverDrawing = (box: DOMElement | null): void => {
		this.#root = box?.parentNode;
		if (this.#root) this.#root.onRender = this.#paintSoon;
		this.#paintSoon();
	};

	/** After React has finished, and not while a slow reader has yet to take the last frame: it gets the newest. */
	readonly #paintSoon = (): void => {
		if (this.#isPaintDue) return;
		this.#isPaintDue = true;
		queueMicrotask(() => {
			this.#isPaintDue = false;
			if (this.#options.output.writableNeedDrain) this.#stalled = performance.now();
			else this.#paint();
		});
	};

	#paint(): void {
		try {
			if (!this.#root || !this.#painter) return;
			const cells = this.#painter.paint(draw(this.#root));
			const cursorCode = this.#codeForCursor();
			if (cells === '' && cursorCode === this.#cursorCode) return;
			// Hidden while cells are written, or it would be seen to jump about.
			const hiding = this.#cursorCode.endsWith(SHOW_CURSOR) ? HIDE_CURSOR : '';
			this.#cursorCode = cursorCode;
			this.#options.output.write(BEGIN_FRAME + hiding + cells + cursorCode + END_FRAME);
		} catch (error) {
			// A <Transform> runs here, outside the boundary.
			this.#options.onError(error);
		}
	}

	#codeForCursor(): string {
		const place = cursorPlace(this.#carets);
		// While the guard is up, Enter acts on nothing.
		if (!place || (!place.isVisible && this.#guard.isUp())) return HOME;
		const {left, top} = originOf(this.#window);
		return `\x1b[${top + place.y + 1};${left + place.x + 1}H${place.isVisible ? SHOW_CURSOR : ''}`;
	}

	#deliver(input: Input, arrived: number): void {
		if (input.kind === 'answered') this.#inquiry.end();
		else if (input.kind === 'background') this.#restyle({...this.#terminal.found, isLight: input.isLight});
		else if (this.#painter) this.#press(input, arrived);
	}

	#press(input: Input, arrived: number): void {
		try {
			if (input.kind === 'key') this.#pressKey(input.sequence, arrived);
			else if (input.kind === 'edit') this.#keyboard.edit(input.edit);
			else if (input.kind === 'interrupt') this.#options.onInterrupt();
			else if (input.kind === 'suspend') this.#options.onSuspend?.();
			else this.#refresh();
			this.#changes.publish();
		} catch (error) {
			this.#options.onError(error);
		}
	}

	#pressKey(key: string, arrived: number): void {
		if (this.#keyboard.offer(key, arrived)) return;
		if (!(['\r', ' '].includes(key) && this.#guard.stops(arrived))) this.#inkInput.press(key);
	}
}

interface RootProps {
	readonly changes: Publisher;
	readonly terminal: () => Terminal;
	readonly children: ReactNode;
}

/**
 * React renders a change to an external store in a microtask, and with it all the state that a key has set.
 * So publishing after each key has the next one meet fresh handlers, without redrawing what did not change.
 */
function Root({changes, terminal, children}: RootProps): ReactNode {
	useSyncExternalStore(changes.subscribe, changes.revision);
	return <TerminalContext value={terminal()}>{children}</TerminalContext>;
}

interface BoundaryProps {
	readonly onError: (error: unknown) => void;
	readonly children: ReactNode;
}

/** Ink's own boundary would show the player a path and source code. */
class Boundary extends Component<BoundaryProps, {readonly hasFailed: boolean}> {
	override state = {hasFailed: false};

	static getDerivedStateFromError(): {hasFailed: boolean} {
		return {hasFailed: true};
	}

	override componentDidCatch(error: unknown): void {
		this.props.onError(error);
	}

	override render(): ReactNode {
		return this.state.hasFailed ? null : this.props.children;
	}
}
