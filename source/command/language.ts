import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {parseArgs} from 'node:util';
import type {GameDefinition} from '../core/game-definition.js';
import {findLanguage, type Language, localeIn} from '../messages/languages.js';
import {ifPossible} from '../storage/errors.js';
import {readSettings} from '../storage/settings/settings-file.js';

/** Windows and macOS have a language even where no variable names it. */
function systemLocale(): string | undefined {
	if (process.platform === 'win32') return new Intl.PluralRules().resolvedOptions().locale;
	if (process.platform !== 'darwin') return undefined;
	return ifPossible(() => execFileSync('defaults', ['read', '-g', 'AppleLocale'], {encoding: 'utf8', stdio: 'pipe'}));
}

/** The language for whoever has chosen none. A pipe leads to a program, which expects English. */
export function languageOfLocale(): Language {
	return (process.stdout.isTTY && findLanguage(localeIn(process.env) ?? systemLocale() ?? '')) || 'en';
}

/** The one that `--language` or Settings has chosen. It is needed before the command line is read, for its help. */
export function chosenLanguage(
	words: readonly string[],
	folder: string,
	games: readonly GameDefinition[],
): Language | undefined {
	const {language} = parseArgs({args: [...words], options: {language: {type: 'string'}}, strict: false}).values;
	const given = typeof language === 'string' ? findLanguage(language) : undefined;
	return (
		given ??
		(process.stdout.isTTY ? readSettings(join(folder, 'settings.json'), games).preferences.language : undefined)
	);
}
