import {type ReactNode, useEffect, useMemo, useState, useSyncExternalStore} from 'react';
import {isOwnTurn} from '../../client/table.js';
import {type Message, msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {MAX_TALK_LENGTH} from '../../protocol/commands.js';
import {useTerminal} from '../../terminal/context.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {itemAt, wrapIndex} from '../../utils/lists.js';
import {type Binding, bindingLabel, bindings} from '../../widgets/keys/bindings.js';
import type {KeyFor} from '../../widgets/keys/key-names.js';
import {
	directionOf,
	intentOf,
	type Keymap,
	KeymapContext,
	useKeymap,
	withoutCharacters,
} from '../../widgets/keys/keymap.js';
import {useKeys} from '../../widgets/keys/use-keys.js';
import {KeysFor} from '../../widgets/layer.js';
import {gap, type Line, lineWidth, muted, strong} from '../../widgets/spans.js';
import {type Talk, TalkContext, useNotices} from '../../widgets/surroundings.js';
import {edited, type Field, fieldLine, fieldOf, textOf, typed} from '../../widgets/text-field/field.js';
import {useTranslate} from '../../widgets/translation.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection, useSend} from '../connection.js';

const phrases = ['hello', 'goodLuck', 'nice', 'sorry', 'wait', 'goodGame', 'leaving', 'again'] as const;

export function phrasesHint(keyFor: KeyFor): Message {
	return msg('talk.phrasesHint', {upKey: keyFor('up'), downKey: keyFor('down')});
}

/** The line for talk. It belongs to no screen, so that a game which ends loses nobody's half-typed message. */
export function TalkProvider({children}: {readonly children: ReactNode}): ReactNode {
	const t = useTranslate();
	const keymap = useKeymap();
	const keyboard = useKeyboard();
	const {party, venue} = useConnection().snapshot;
	const {guard, ascii, preferences} = useTerminal();
	const takesCharacters = useSyncExternalStore(preferences.subscribe, () => !preferences.get('shortcuts'));
	const {width} = useViewport();
	const {dismiss} = useNotices();
	const send = useSend();
	const [field, setField] = useState<Field>();
	const isOpen = field !== undefined;
	const hasCompany = venue === 'server';

	useEffect(
		() => (isOpen ? keyboard.onEdit(edit => setField(old => old && edited(old, edit))) : undefined),
		[keyboard, isOpen],
	);
	useKeys((key, isCharacter) => {
		if (!field) return;
		dismiss();
		const text = textOf(field);
		const intent = intentOf(keymap, key, isCharacter ? ['talk'] : ['back', 'erase', 'choose', 'up', 'down']);
		if (isCharacter) {
			if (text !== '' || intent !== 'talk') setField(typed(field, key));
		} else if (intent === 'back' || (intent === 'erase' && text === '')) {
			setField(undefined);
		} else if (intent === 'choose') {
			if (text.trim() === '') close();
			else send({type: 'say', text}, close);
		} else if ((intent === 'up' || intent === 'down') && (text === '' || field.isSelected)) {
			const texts = phrases.map(phrase => t(`phrase.${phrase}`));
			const from = text === '' && intent === 'up' ? 0 : texts.indexOf(text);
			setField(fieldOf(itemAt(texts, wrapIndex(from + directionOf(intent).y, texts.length)), MAX_TALK_LENGTH));
		} else {
			setField(edited(field, {kind: key}));
		}
	});

	function close(): void {
		setField(undefined);
		// The next Enter would play a card.
		guard?.raise();
	}

	const shortcuts = useMemo(
		() => (hasCompany && takesCharacters ? withoutCharacters(keymap) : keymap),
		[hasCompany, takesCharacters, keymap],
	);
	const isToMove = isOwnTurn(party?.table);
	const talk = useMemo((): Talk | undefined => {
		if (!hasCompany) return undefined;
		return {
			line: field && talkLine(field, width, isToMove, {ascii, keymap, t}),
			takesCharacters,
			isEmpty: !field || field.characters.length === 0,
			open(text) {
				guard?.lower();
				setField(typed(fieldOf('', MAX_TALK_LENGTH), text));
			},
		};
	}, [hasCompany, takesCharacters, field, width, isToMove, ascii, keymap, t, guard]);
	return (
		<TalkContext value={talk}>
			<KeymapContext value={shortcuts}>
				<KeysFor isOn={!isOpen}>{children}</KeysFor>
			</KeymapContext>
		</TalkContext>
	);
}

function talkLine(
	field: Field,
	width: number,
	isToMove: boolean,
	{ascii, keymap, t}: {readonly ascii: boolean; readonly keymap: Keymap; readonly t: Translate},
): Line {
	const hint = (binding: Binding, words: string): Line => [
		gap(2),
		strong(bindingLabel(binding, keymap, ascii, t)),
		muted(` ${words}`),
	];
	const isEmpty = field.characters.length === 0;
	const hints = [
		isToMove ? [gap(1), {text: ` ${t('talk.yourTurn')} `, color: 'accent', inverse: true, bold: true} as const] : [],
		field.isCut ? [gap(2), strong(t('talk.atMost', {max: MAX_TALK_LENGTH}))] : [],
		isEmpty || field.isSelected
			? hint(ascii ? {...bindings.upDown, intents: ['up']} : bindings.upDown, t('hint.phrases'))
			: [],
		isEmpty ? [] : hint(bindings.choose, t('hint.send')),
		hint(bindings.back, t('hint.close')),
	];
	const room = isEmpty ? 8 : 26;
	while (hints.length > 2 && lineWidth(hints.flat()) > width - room) hints.pop();
	const lead: Line = [{text: `${t('talk.prompt')} `, color: 'accent', bold: true}];
	return [...lead, ...fieldLine(field, width - lineWidth([...lead, ...hints.flat()]) - 1), ...hints.flat()];
}
