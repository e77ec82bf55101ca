import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {refusalOf} from '../core/errors.js';
import {fieldLine, textOf} from './field.js';
import {Frame} from './frame.js';
import {keys} from './keys.js';
import {useRoom} from './room.js';
import {centred, Lines, muted, strong} from './spans.js';
import {shorten} from './text.js';
import {useField} from './use-field.js';

interface TextPromptProps {
	readonly title: string;
	readonly question: string;
	/** Shown selected: typing replaces it, and an arrow or Backspace starts editing it. */
	readonly initial?: string;
	/** May throw `IllegalArgumentException`, whose reason is shown. */
	readonly onSubmit: (text: string) => void;
	readonly onCancel: () => void;
}

/** Well past any name or code, so that one which is too long is refused with the reason rather than cut. */
const MOST_CHARACTERS = 60;

/** A page that asks for one line of text. */
export function TextPrompt({title, question, initial = '', onSubmit, onCancel}: TextPromptProps): ReactNode {
	const room = useRoom();
	const {field, onKey} = useField(initial, MOST_CHARACTERS);
	const [refusal, setRefusal] = useState<{readonly text: string; readonly reason: string | undefined}>();
	const text = textOf(field);
	const width = Math.min(42, room.width - 4);
	const lines = [[strong(shorten(question, room.width))], [], fieldLine(field, width), [muted('─'.repeat(width + 2))]];
	const full = field.isCut ? `There is room for ${MOST_CHARACTERS} characters here.` : undefined;
	return (
		<Frame
			title={title}
			notice={refusal?.text === text ? refusal.reason : full}
			onKey={onKey}
			isTyping
			actions={[
				{binding: keys.choose, hint: 'done', run: () => setRefusal({text, reason: refusalOf(() => onSubmit(text))})},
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
