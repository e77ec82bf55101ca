import {type Catalogue, english, type Translate, translator} from './translate.js';

interface Entry {
	/** What the language calls itself, and its word for a language. */
	readonly name: string;
	readonly word: string;
	/** Further codes of locales that get it. */
	readonly also?: readonly string[];
	load(): Promise<{readonly catalogue: Catalogue}>;
}

const entries = {
	en: {name: 'English', word: 'Language', load: async () => ({catalogue: {}})},
	hu: {name: 'Magyar', word: 'Nyelv', load: () => import('./generated/hu.js')},
	nb: {name: 'Norsk', word: 'Språk', also: ['no', 'nn'], load: () => import('./generated/nb.js')},
} satisfies Record<string, Entry>;

export type Language = keyof typeof entries;

export const languages: Readonly<Record<Language, Entry>> = entries;
export const languageCodes = Object.keys(entries) as Language[];

const loaded = new Map<Language, Translate>([['en', english]]);

/** A language's catalogues are read only once somebody wants it. */
export async function loadLanguage(language: Language): Promise<Translate> {
	const t = loaded.get(language) ?? translator((await languages[language].load()).catalogue, {language});
	loaded.set(language, t);
	return t;
}

export function languageIfLoaded(language: Language): Translate | undefined {
	return loaded.get(language);
}

/** For a code, a locale such as `nb_NO.UTF-8`, or the name that a language has for itself. */
export function findLanguage(text: string): Language | undefined {
	const [word] = text
		.trim()
		.toLowerCase()
		.split(/[-_.@ ]/);
	return languageCodes.find(code => {
		const {name, also = []} = languages[code];
		return [code, name.toLowerCase(), ...also].includes(word ?? '');
	});
}

/** The locale for messages that a shell's variables name, or those that an SSH client sent. */
export function localeIn(env: Readonly<Record<string, string | undefined>>): string | undefined {
	return env.LC_ALL || env.LC_MESSAGES || env.LANG || undefined;
}
