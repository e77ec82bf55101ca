import {Box, Text} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Message} from '../../messages/message.js';
import {palette} from '../../terminal/palette.js';
import {bindings} from '../keys/bindings.js';
import {useAwaitReply} from '../keys/use-await-reply.js';
import {Frame} from '../page/frame.js';
import {useScreens} from '../page/screens.js';
import {useViewport} from '../page/viewport.js';
import {useTranslate} from '../text/translation.js';
import {textOf} from './field.js';
import {TextField} from './text-field.js';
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
	const text = textOf(field);
	const t = useTranslate();
	const awaitReply = useAwaitReply();
	const submit = (): void =>
		awaitReply(onSubmit(text), ({refusal: reason}) => (reason ? setRefusal({text, reason}) : (onDone ?? pop)()));
	const width = Math.min(42, viewport.width - 4);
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
			<Box flexGrow={1} flexDirection="column" justifyContent="center">
				<Box flexDirection="column" alignItems="center" rowGap={1}>
					<Box>
						<Text bold wrap="truncate">
							{question}
						</Text>
					</Box>
					<Box
						paddingX={1}
						borderStyle="single"
						borderColor={palette.muted}
						borderTop={false}
						borderLeft={false}
						borderRight={false}
					>
						<TextField field={field} width={width} />
					</Box>
				</Box>
			</Box>
		</Frame>
	);
}
