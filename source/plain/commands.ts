import {isSameName} from '../core/names.js';

const commands = ['help', 'look', 'tip', 'undo', 'redo', 'quit'] as const;
export type Command = (typeof commands)[number] | 'show';

const otherWords: Readonly<Record<Command, readonly string[]>> = {
	help: ['h'],
	look: ['l'],
	show: ['hand', 'cards', 'board'],
	tip: ['hint'],
	undo: [],
	redo: [],
	quit: ['q', 'exit'],
};

/** The command on a line, if any. `names` could answer the question at hand, and only a command's own word beats them. */
export function commandOf(line: string, names: readonly string[] = []): Command | undefined {
	const own = line === '?' ? 'help' : commands.find(word => word === line.toLowerCase());
	if (own || names.some(name => isSameName(name, line))) return own;
	const [, word = ''] = /^["']?([a-z]+)[.!,;"']*$/.exec(line.normalize('NFKC').toLowerCase()) ?? [];
	return [...commands, 'show' as const].find(command => command === word || otherWords[command].includes(word));
}
