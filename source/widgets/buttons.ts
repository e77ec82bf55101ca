import {gap, type Line, lineWidth, type Span, type Tone} from './spans.js';

export interface Button {
	readonly label: string;
	/** Makes it stand out. */
	readonly tone?: Tone;
}

/** As `buttonRow`, on two rows where one would be cramped. */
export function buttonRows(buttons: readonly Button[], selected: number, width: number): Line[] {
	const fits = (row: readonly Button[]): boolean => row.reduce((sum, {label}) => sum + label.length + 3, -1) <= width;
	if (fits(buttons)) return [buttonRow(buttons, selected, width)];
	const most = Math.ceil(buttons.length / 2);
	const half = fits(buttons.slice(0, most)) ? most : Math.floor(buttons.length / 2);
	return [buttonRow(buttons.slice(0, half), selected, width), buttonRow(buttons.slice(half), selected - half, width)];
}

/** A row of buttons, drawn tighter where the usual spacing would not fit. */
export function buttonRow(buttons: readonly Button[], selected: number | undefined, width: number): Line {
	const draw = (padding: string, space: number): Line =>
		buttons
			.flatMap(({label, tone}, index): Line => {
				const text = padding + label + padding;
				if (index !== selected) return [gap(space), {text: `[${text}]`, ...tone}];
				const face: Span = {text, ...(tone ?? {inverse: true}), bold: true, isFocus: true};
				return [gap(space), {text: '►', color: 'accent'}, face, {text: '◄', color: 'accent'}];
			})
			.slice(1);
	return [draw(' ', 2), draw('', 1)].find(line => lineWidth(line) <= width) ?? draw('', 0);
}
