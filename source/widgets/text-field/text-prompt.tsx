import {Box, Text} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Message} from '../../messages/message.js';
import {palette} from '../../terminal/palette.js';
import {BANNER_ROWS, Banner} from '../art/banner.js';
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
	/** In large letters above the question, where there is room. */
	readonly banner?: string;
	/** On the status line. */
	readonly explanation?: string;
	/** For text that is longer than a name or a code. */
	readonly maxLength?: number;
	/** Shown selected: typing replaces it, and an arrow or Backspace starts editing it. */
	readonly initial?: string;
	/** Resolves with the reason, if the text is refused. */
	readonly onSubmit: (text: string) => Promise<{readonly refusal?: Message | undefined}>;
	/** These two are in place of going back one screen. */
	readonly onDone?: () => void;
	readonly onCancel?: () => void;
}

/** Well past any name or code, so that one which is too long is refused with the reason rather than cut. */
const MAX_CHARACTERS = 60;

/** A page that asks for one line of text. */
export function TextPrompt({
	title,
	question,
	banner,
	explanation,
	maxLength = MAX_CHARACTERS,
	initial = '',
	onSubmit,
	onDone,
	onCancel,
}: TextPromptProps): ReactNode {
	const viewport = useViewport();
	const {field, onKey} = useField(initial, maxLength);
	const [refusal, setRefusal] = useState<{readonly text: string; readonly reason: Message}>();
	const {pop} = useScreens();
	const text = textOf(field);
	const t = useTranslate();
	const awaitReply = useAwaitReply();
	const submit = (): void =>
		awaitReply(onSubmit(text), ({refusal: reason}) => (reason ? setRefusal({text, reason}) : (onDone ?? pop)()));
	const width = Math.min(42, viewport.width - 4);
	const full = field.isCut ? t('prompt.isFull', {max: maxLength}) : undefined;
	return (
		<Frame
			title={title}
			notice={refusal?.text === text ? t(refusal.reason) : full}
			status={explanation}
			onKey={onKey}
			isTyping
			actions={[
				{binding: bindings.choose, hint: t('hint.done'), run: submit},
				{binding: bindings.erase, hint: t('hint.erase')},
				{binding: bindings.back, hint: t('hint.cancel'), run: onCancel ?? pop},
			]}
		>
			<Box flexGrow={1} flexDirection="column" justifyContent="center">
				<Box flexDirection="column" alignItems="center" rowGap={1}>
					{banner && viewport.height >= BANNER_ROWS.large + 7 && (
						<Box marginBottom={1}>
							<Banner texts={[banner]} width={viewport.width} height={BANNER_ROWS.large + 1} isCheered />
						</Box>
					)}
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
