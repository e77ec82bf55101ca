import type {Overrides} from '../settings/preferences.js';
import {colorOverride, type Environment} from '../terminal/look.js';
import type {Flags} from './request.js';

/** The settings that flags and environment variables fix for this run. */
export function overridesOf({pace, motion, color, ascii, language}: Flags, env: Environment): Overrides {
	return {
		speed: pace !== undefined && {value: undefined, by: `--pace ${pace}`},
		motion: !motion && {value: false, by: '--no-motion'},
		colors: color ? colorOverride(env) : {value: 0, by: '--no-color'},
		language: language && {value: language, by: '--language'},
		ascii: ascii && {value: true, by: '--ascii'},
	};
}
