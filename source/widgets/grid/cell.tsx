import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {Focus} from '../../terminal/caret.js';
import {useTerminal} from '../../terminal/context.js';
import type {Swatch} from '../../terminal/palette.js';
import {fit} from '../../terminal/text.js';
import {range} from '../../utils/lists.js';
import {type Line, Lines, type Span, type Tone} from '../spans.js';
import {isFine} from './layout.js';
import {type Mark, markColors, markRows} from './marks.js';
import {parted, STRIKE_TONE, struck} from './strike.js';

/** Each way to stand out has a shape of its own where there is no colour. */
interface CellProps {
	/** At least 3. */
	readonly width: number;
	readonly height: number;
	readonly mark?: Mark | undefined;
	/** What a free cell shows, where no rules tell the cells apart. */
	readonly blank?: string | undefined;
	readonly hasCursor?: boolean;
	/** The mark that the cursor would place here. */
	readonly preview?: Mark | undefined;
	/** Whether it was marked last. */
	readonly isLast?: boolean;
	/** Whether it is pointed out as a good move. */
	readonly isHinted?: boolean;
	/** Whether its mark no longer counts. */
	readonly isFaded?: boolean;
	/** Of the `blank`. */
	readonly blankColor?: Swatch | undefined;
	/** The part of a winning line that crosses it, from `partOf`. */
	readonly strike?: string | undefined;
}

/** For `blank`. The usual stand-in for a middle dot is a dash, which would pass for a rule. */
export const dotFor = (ascii: boolean): string => (ascii ? '.' : '·');

const CURSOR: Tone = {color: 'accent', bold: true};
const HINT: Span = {text: '◆', color: 'leaf', bold: true};

/** One place for a mark, which is drawn as large as the place allows. That may be a whole board's. */
export const Cell = memo(function Cell(props: CellProps): ReactNode {
	const {width, height, preview} = props;
	return (
		<Box>
			<CellFace {...props} />
			{preview && <Focus column={Math.floor((width - 1) / 2)} row={Math.floor((height - 1) / 2)} />}
		</Box>
	);
});

function CellFace(props: CellProps): ReactNode {
	const {ascii, colors} = useTerminal();
	const {width, height, mark, isLast, strike} = props;
	if (height === 1) return <Lines lines={[flatLine(props)]} />;
	// None of 16 colours is faint enough to lie under a mark.
	const isLit = isLast === true && colors === 256;
	const lines = tallLines({...props, isLast: isLast === true && !isLit}, ascii);
	if (isLit) return <Lines lines={lines.map(line => line.map(span => ({...span, background: 'wash'})))} />;
	const markWidth = Math.min(width - 2, height + 2);
	return <Lines lines={struck(lines, mark && isFine(height) ? parted(strike, markWidth) : strike, colors > 0)} />;
}

/** A placed mark is a capital, so that the cursor's preview cannot be taken for one. */
function letterOf({mark, preview, isHinted, isFaded, blank = ' ', blankColor = 'muted'}: CellProps): Span {
	if (mark && isFaded) return {text: mark, color: 'muted'};
	if (mark) return {text: mark.toUpperCase(), color: markColors[mark], bold: true};
	if (preview) return {text: preview, color: markColors[preview]};
	return isHinted ? HINT : {text: blank, color: blankColor};
}

function flatLine(props: CellProps): Line {
	const {width, mark, hasCursor, isLast, strike} = props;
	const letter = letterOf(props);
	if (strike && mark) {
		const half = Math.floor(width / 2);
		const side = (text: string): Span => ({text, ...STRIKE_TONE});
		return [side(strike.slice(0, half)), letter, side(strike.slice(half + 1))];
	}
	const [open = ' ', close = ' '] = hasCursor ? '[]' : isLast ? '›‹' : '';
	const edge: Tone = hasCursor ? CURSOR : {color: 'muted'};
	return [
		{text: open, ...edge},
		{...letter, text: fit(letter.text, width - 2, 'centre')},
		{text: close, ...edge},
	];
}

/** One diamond is easily missed in a large cell. */
function hintRows(width: number, height: number): string[] | undefined {
	if (height < 4) return undefined;
	const middle = Math.floor((height - 1) / 2);
	return range(0, height - 1).map(row => fit(['◆ ◆ ◆', '◆'][Math.abs(row - middle)] ?? '', width, 'centre'));
}

function tallLines(props: CellProps, ascii: boolean): Line[] {
	const {width, height, mark, hasCursor, isLast} = props;
	const margin = width >= 2 * height + 3 ? 2 : 1;
	const inner = width - 2 * margin;
	const middle = Math.floor((height - 1) / 2);
	const letter = letterOf(props);
	const art = mark ? markRows(mark, inner, height, ascii) : letter === HINT ? hintRows(inner, height) : undefined;
	// Corners alone are lost in a large cell, but a whole frame would cut into a mark.
	const isFramed = hasCursor && (height <= 3 || !mark);
	const edgesOf = (row: number): readonly [string, string] => {
		if (hasCursor && row === 0) return ['┏━', '━┓'];
		if (hasCursor && row === height - 1) return ['┗━', '━┛'];
		if (isFramed) return ['┃ ', ' ┃'];
		return isLast && row === middle ? ['› ', ' ‹'] : ['  ', '  '];
	};
	return range(0, height - 1).map((row): Line => {
		const [open, close] = edgesOf(row);
		const edge: Tone = hasCursor ? CURSOR : isLast && row === middle ? {color: 'muted'} : {};
		if (isFramed && height > 3 && (row === 0 || row === height - 1)) {
			return [{text: open + '━'.repeat(width - 4) + close, ...CURSOR}];
		}
		const text = art?.[row] ?? fit(row === middle ? letter.text : '', inner, 'centre');
		return [
			{text: open.slice(0, margin), ...edge},
			text.trim() ? {...letter, text} : {text},
			{text: close.slice(-margin), ...edge},
		];
	});
}
