/** The parameters of the escape code that sets a style on plain text: all of them, and their three parts. */
export interface Spelling {
	readonly whole: string;
	readonly effects: string;
	readonly color: string;
	readonly background: string;
}

const PARTS = /^((?:\d(?:;|$))*)(38;5;\d+|[39]\d)?;?(.*)$/;

export function spellingOf(whole: string): Spelling {
	const [, effects = '', color = '', background = ''] = PARTS.exec(whole) ?? [];
	return {whole, effects: effects.replace(/;$/, ''), color, background};
}

/** A short escape code that takes a terminal from one style to another. */
export function codeBetween(from: Spelling, to: Spelling): string {
	if (from.whole === to.whole) return '';
	if (to.whole === '') return '\x1b[0m';
	if (from.effects !== to.effects) return `\x1b[${from.whole === '' ? '' : '0;'}${to.whole}m`;
	const color = from.color === to.color ? '' : to.color || '39';
	const background = from.background === to.background ? '' : to.background || '49';
	return `\x1b[${color}${color && background ? ';' : ''}${background}m`;
}
