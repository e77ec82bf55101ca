import type {Overrides, Preferences} from '../settings/preferences.js';

type ColorDepth = 256 | 16 | 0;

/** What a terminal can show. */
export interface Look {
	readonly colors: ColorDepth;
	readonly ascii: boolean;
	/** Whether its font keeps to Windows Glyph List 4. */
	readonly isWgl4?: boolean | undefined;
	/** Of its background. Dark is assumed until something says otherwise. */
	readonly isLight?: boolean | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads the variables of a local shell, or those that an SSH client sent. */
export function lookOf(env: Environment): Look {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
	const ascii = /^(linux|vt\d+|dumb)$/.test(env.TERM ?? '') || (Boolean(locale) && !/utf-?8/i.test(locale ?? ''));
	return {colors: depthOf(env), ascii, isLight: isLightIn(env.COLORFGBG)};
}

/** This process's own terminal. On Windows, one that does not announce itself is taken for the classic console. */
export function localLook(env: Environment = process.env, platform = process.platform): Look {
	return {...lookOf(env), isWgl4: platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM};
}

/** What a terminal seems to be, with what its user has chosen instead. */
export function lookWith(found: Look, preferences: Preferences): Look {
	const background = preferences.get('background');
	return {
		colors: preferences.get('colors') ?? found.colors,
		ascii: preferences.get('ascii') ?? found.ascii,
		isWgl4: found.isWgl4,
		isLight: background ? background === 'light' : found.isLight,
	};
}

/** These two variables are somebody's wish, where the others only describe a terminal. */
export function colorOverride(env: Environment): Overrides['colors'] {
	const by = env.FORCE_COLOR === undefined ? env.NO_COLOR && 'NO_COLOR' : 'FORCE_COLOR';
	return by ? {value: depthOf(env), by} : false;
}

/** Old terminals, and Linux's own console, would print the question about their background. */
export function mayBeAsked({TERM = ''}: Environment): boolean {
	return !/^(linux|vt\d+|dumb|cons\d+|ansi)/.test(TERM);
}

/** It ends with the background's number among 16, as in `0;15`. */
function isLightIn(colors: string | undefined): boolean | undefined {
	const background = /;(\d+)$/.exec(colors ?? '')?.[1];
	return background === undefined ? undefined : background === '7' || Number(background) > 8;
}

function depthOf({FORCE_COLOR: forced, NO_COLOR, COLORTERM, TERM}: Environment): ColorDepth {
	if (forced === '0' || forced === 'false') return 0;
	if (forced !== undefined) return Number(forced) >= 2 ? 256 : 16;
	if (NO_COLOR || /^(vt\d+|dumb)$|-m(ono)?$/.test(TERM ?? '')) return 0;
	// Windows consoles set no TERM.
	return COLORTERM || !TERM || /256|direct|truecolor|kitty|alacritty|wezterm|foot|ghostty/.test(TERM) ? 256 : 16;
}
