import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Caret} from '../../terminal/caret.js';
import {shorten} from '../../terminal/text.js';
import {Frame} from '../frame.js';
import {keys} from '../keys/bindings.js';
import {useHasKeys} from '../layer.js';
import {useScreens} from '../screens.js';
import {centred, Lines, muted, strong} from '../spans.js';
import {useViewport} from '../viewport.js';
import {caretColumn, fieldLine, textOf} from './field.js';
import {useField} from './use-field.js';

interface TextPromptProps {
	readonly title: string;
	readonly question: string;
	/** Shown selected: typing replaces it, and an arrow or Backspace starts editing it. */
	readonly initial?: string;
	/** Returns the reason, if the text is refused. */
	readonly onSubmit: (text: string) => string | undefined;
	/** In place of going back one screen. */
	readonly onDone?: () => void;
}

/** Well past any name or code, so that one which is too long is refused with the reason rather than cut. */
const MAX_CHARACTERS = 60;

/** A page that asks for one line of text. */
export function TextPrompt({title, question, initial = '', onSubmit, onDone}: TextPromptProps): ReactNode {
	const viewport = useViewport();
	const {field, onKey} = useField(initial, MAX_CHARACTERS);
	const [refusal, setRefusal] = useState<{readonly text: string; readonly reason: string}>();
	const {pop} = useScreens();
	const hasKeys = useHasKeys();
	const text = textOf(field);
	const submit = (): void => {
		const reason = onSubmit(text);
		if (reason === undefined) (onDone ?? pop)();
		else setRefusal({text, reason});
	};
	const width = Math.min(42, viewport.width - 4);
	const typing = centred(fieldLine(field, width), viewport.width);
	const full = field.isCut ? `There is room for ${MAX_CHARACTERS} characters here.` : undefined;
	return (
		<Frame
			title={title}
			notice={refusal?.text === text ? refusal.reason : full}
			onKey={onKey}
			isTyping
			actions={[
				{binding: keys.choose, hint: 'done', run: submit},
				{binding: keys.erase, hint: 'erase'},
				{binding: keys.back, hint: 'cancel', run: pop},
			]}
		>
			<Box flexDirection="column" paddingTop={Math.floor((viewport.height - 4) / 2)}>
				<Lines lines={[centred([strong(shorten(question, viewport.width))], viewport.width), []]} />
				<Box>
					<Lines lines={[typing]} />
					{hasKeys && <Caret column={caretColumn(typing)} />}
				</Box>
				<Lines lines={[centred([muted('─'.repeat(width + 2))], viewport.width)]} />
			</Box>
		</Frame>
	);
}
