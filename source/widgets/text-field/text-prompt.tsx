import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Message} from '../../messages/message.js';
import {Caret} from '../../terminal/caret.js';
import {shorten} from '../../terminal/text.js';
import {Frame} from '../frame.js';
import {bindings} from '../keys/bindings.js';
import {useAwaitReply} from '../keys/use-await-reply.js';
import {useHasKeys} from '../layer.js';
import {useScreens} from '../screens.js';
import {centred, Lines, muted, strong} from '../spans.js';
import {useTranslate} from '../translation.js';
import {useViewport} from '../viewport.js';
import {caretColumn, fieldLine, textOf} from './field.js';
import {useField} from './use-field.js';

interface TextPromptProps {
	readonly title: string;
	readonly question: string;
	/** Shown selected: typing replaces it, and an arrow or Backspace starts editing it. */
	readonly initial?: string;
	/** Resolves with the reason, if the text is refused. */
	readonly onSubmit: (text: string) => Promise<{readonly refusal?: Message | undefined}>;
	/** In place of going back one screen. */
	readonly onDone?: () => void;
}

/** Well past any name or code, so that one which is too long is refused with the reason rather than cut. */
const MAX_CHARACTERS = 60;

/** A page that asks for one line of text. */
export function TextPrompt({title, question, initial = '', onSubmit, onDone}: TextPromptProps): ReactNode {
	const viewport = useViewport();
	const {field, onKey} = useField(initial, MAX_CHARACTERS);
	const [refusal, setRefusal] = useState<{readonly text: string; readonly reason: Message}>();
	const {pop} = useScreens();
	const hasKeys = useHasKeys();
	const text = textOf(field);
	const t = useTranslate();
	const awaitReply = useAwaitReply();
	const submit = (): void =>
		awaitReply(onSubmit(text), ({refusal: reason}) => (reason ? setRefusal({text, reason}) : (onDone ?? pop)()));
	const width = Math.min(42, viewport.width - 4);
	const typing = centred(fieldLine(field, width), viewport.width);
	const full = field.isCut ? t('prompt.isFull', {max: MAX_CHARACTERS}) : undefined;
	return (
		<Frame
			title={title}
			notice={refusal?.text === text ? t(refusal.reason) : full}
			onKey={onKey}
			isTyping
			actions={[
				{binding: bindings.choose, hint: t('hint.done'), run: submit},
				{binding: bindings.erase, hint: t('hint.erase')},
				{binding: bindings.back, hint: t('hint.cancel'), run: pop},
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
