export type ColorDepth = 256 | 16 | 0;

/** What a terminal can show. */
export interface Look {
	readonly colors: ColorDepth;
	readonly ascii: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Reads the variables of a local shell, or those that an SSH client sent. */
export function lookOf(env: Environment): Look {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
	const ascii = /^(linux|vt\d+|dumb)$/.test(env.TERM ?? '') || (Boolean(locale) && !/utf-?8/i.test(locale ?? ''));
	return {colors: depthOf(env), ascii};
}

function depthOf({FORCE_COLOR: forced, NO_COLOR, COLORTERM, TERM}: Environment): ColorDepth {
	if (forced === '0' || forced === 'false') return 0;
	if (forced !== undefined) return Number(forced) >= 2 ? 256 : 16;
	if (NO_COLOR || /^(vt\d+|dumb)$|-m(ono)?$/.test(TERM ?? '')) return 0;
	// Windows consoles set no TERM.
	return COLORTERM || !TERM || /256|direct|truecolor|kitty|alacritty|wezterm|foot|ghostty/.test(TERM) ? 256 : 16;
}
