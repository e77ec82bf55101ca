import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {MAX_TALK_LENGTH} from '../../protocol/commands.js';
import type {Keymap} from '../../settings/keymap.js';
import {useTerminal} from '../../terminal/context.js';
import {widthOf} from '../../terminal/width.js';
import {type Binding, bindingLabel, bindings} from '../../widgets/keys/bindings.js';
import {Hint} from '../../widgets/page/hint-line.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Loud} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import type {Field} from '../../widgets/text-field/field.js';
import {TextField} from '../../widgets/text-field/text-field.js';

interface TalkLineProps {
	readonly field: Field;
	readonly keymap: Keymap;
	readonly isToMove: boolean;
}

const GAP = 2;

/** What is being typed, and as many of its keys as leave it room. */
export function TalkLine({field, keymap, isToMove}: TalkLineProps): ReactNode {
	const t = useTranslate();
	const {ascii} = useTerminal();
	const {width} = useViewport();
	const isEmpty = field.characters.length === 0;
	const prompt = t('talk.prompt');
	const turn = isToMove ? ` ${t('talk.yourTurn')} ` : '';
	const limit = field.isCut ? t('talk.atMost', {max: MAX_TALK_LENGTH}) : '';
	const hintFor = (binding: Binding, words: string): {label: string; words: string} => ({
		label: bindingLabel(binding, keymap, ascii, t),
		words,
	});
	const hints = [
		(isEmpty || field.isSelected) &&
			hintFor(ascii ? {...bindings.upDown, intents: ['up']} : bindings.upDown, t('hint.phrases')),
		!isEmpty && hintFor(bindings.choose, t('hint.send')),
		hintFor(bindings.back, t('hint.close')),
	].filter(hint => typeof hint === 'object');
	const endWidth = (): number =>
		[turn, limit, ...hints.map(({label, words}) => `${label} ${words}`)].reduce(
			(sum, text) => sum + (text ? GAP + widthOf(text) : 0),
			0,
		);
	while (hints.length > 0 && endWidth() > width - (isEmpty ? 8 : 26)) hints.pop();

	return (
		<Box height={1} flexShrink={0} columnGap={GAP}>
			<Box flexShrink={0} columnGap={1}>
				<Loud>{prompt}</Loud>
				<TextField field={field} width={width - widthOf(prompt) - 1 - endWidth()} />
			</Box>
			{turn && <Loud inverse>{turn}</Loud>}
			{limit && <Text bold>{limit}</Text>}
			{hints.map(hint => (
				<Hint key={hint.label} {...hint} />
			))}
		</Box>
	);
}
