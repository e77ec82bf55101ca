/** What only a line of text has a use for. These never reach Ink, where a list would take Ctrl-K for `k`. */
export type Edit = {readonly kind: 'paste'; readonly text: string} | {readonly kind: EditingKey};

type EditingKey = keyof typeof spellings;

/** The shell's editing keys, as xterm, rxvt, PuTTY and the terminals of macOS send them. */
const spellings = {
	home: ['\x01'],
	end: ['\x05'],
	left: ['\x02'],
	right: ['\x06'],
	delete: ['\x04'],
	wordLeft: ['\x1bb', '\x1bB', '\x1b[1;3D', '\x1b[1;5D', '\x1b[1;9D', '\x1b\x1b[D', '\x1b\x1bOD', '\x1bOd'],
	wordRight: ['\x1bf', '\x1bF', '\x1b[1;3C', '\x1b[1;5C', '\x1b[1;9C', '\x1b\x1b[C', '\x1b\x1bOC', '\x1bOc'],
	eraseWordBefore: ['\x17', '\x1b\x7f', '\x1b\b'],
	eraseWordAfter: ['\x1bd', '\x1bD', '\x1b[3;3~', '\x1b[3;5~', '\x1b\x1b[3~'],
	eraseToStart: ['\x15'],
	eraseToEnd: ['\x0b'],
} as const;

/** By what the terminal sends. */
export const editingKeys = new Map<string, Edit>(
	(Object.keys(spellings) as EditingKey[]).flatMap(kind => spellings[kind].map(sent => [sent, {kind}] as const)),
);
