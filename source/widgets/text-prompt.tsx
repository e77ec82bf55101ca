import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {refusalOf} from '../core/errors.js';
import {clamp} from '../core/lists.js';
import {graphemes, printable} from '../core/words.js';
import {useTerminal} from '../terminal/context.js';
import {Frame} from './frame.js';
import {keys} from './keys.js';
import {useRoom} from './room.js';
import {centred, type Line, Lines, muted, strong} from './spans.js';
import {fit, shorten, widthOf} from './text.js';

interface TextPromptProps {
	readonly title: string;
	readonly question: string;
	/** Shown selected: typing replaces it, and an arrow or Backspace starts editing it. */
	readonly initial?: string;
	/** May throw `IllegalArgumentException`, whose reason is shown. */
	readonly onSubmit: (text: string) => void;
	readonly onCancel: () => void;
}

interface Field {
	readonly before: string;
	readonly after: string;
	readonly isSelected?: boolean;
}

/** Well past any valid answer, so that one which is too long is refused with the reason rather than cut. */
const MOST_CODE_UNITS = 400;

/** One line of text, where letters are only letters. `ink-text-input` is no use here: it erases half an emoji. */
export function TextPrompt({title, question, initial = '', onSubmit, onCancel}: TextPromptProps): ReactNode {
	const {onPaste} = useTerminal();
	const room = useRoom();
	const [field, setField] = useState<Field>({before: initial, after: '', isSelected: initial !== ''});
	const [notice, setNotice] = useState<string>();
	useEffect(
		() => onPaste(text => setField(old => insert(old, printable(text.replace(/\s+/g, ' ').trim())))),
		[onPaste],
	);

	const width = Math.min(42, room.width - 4);
	const lines = [[strong(shorten(question, room.width))], [], fieldLine(field, width), [muted('─'.repeat(width + 2))]];
	return (
		<Frame
			title={title}
			notice={notice}
			onKey={(key, isCharacter) => {
				setNotice(undefined);
				setField(isCharacter ? insert(field, key) : edit(field, key));
			}}
			actions={[
				{
					binding: keys.choose,
					hint: 'done',
					run: () => setNotice(refusalOf(() => onSubmit(field.before + field.after))),
				},
				{binding: keys.erase, hint: 'erase'},
				{binding: keys.back, hint: 'cancel', run: onCancel},
			]}
		>
			<Box flexGrow={1} alignItems="center">
				<Lines lines={lines.map(line => centred(line, room.width))} />
			</Box>
		</Frame>
	);
}

function insert(field: Field, text: string): Field {
	if (field.isSelected) return {before: text.slice(0, MOST_CODE_UNITS), after: ''};
	const room = MOST_CODE_UNITS - field.before.length - field.after.length;
	return {before: field.before + text.slice(0, room), after: field.after};
}

function edit(field: Field, key: string): Field {
	const before = graphemes(field.before);
	const all = [...before, ...graphemes(field.after)];
	const at = before.length;
	const cut = (end: number, start: number = end): Field => ({
		before: all.slice(0, clamp(end, 0, all.length)).join(''),
		after: all.slice(clamp(start, 0, all.length)).join(''),
	});
	const edits: Record<string, Field> = {
		left: cut(at - 1),
		right: cut(at + 1),
		home: cut(0),
		end: cut(all.length),
		backspace: cut(at - 1, at),
		delete: cut(at, at + 1),
	};
	return edits[key] ?? field;
}

function fieldLine({before, after, isSelected}: Field, width: number): Line {
	const shown = graphemes(before);
	while (widthOf(shown.join('')) > width - 2) shown.shift();
	const start = shown.join('');
	return [
		{text: start, inverse: isSelected},
		{text: '▏', color: 'accent', bold: true},
		{text: fit(after, width - 1 - widthOf(start))},
	];
}
