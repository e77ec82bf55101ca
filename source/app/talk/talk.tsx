import {type ReactNode, useEffect, useMemo, useState, useSyncExternalStore} from 'react';
import {sayCommand} from '../../client/phrases.js';
import {isOwnTurn} from '../../client/table.js';
import {type Message, msg} from '../../messages/message.js';
import {MAX_TALK_LENGTH, phrases} from '../../protocol/commands.js';
import {directionOf, intentOf, withoutCharacters} from '../../settings/keymap.js';
import {useTerminal} from '../../terminal/context.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {itemAt, wrapIndex} from '../../utils/lists.js';
import type {KeyFor} from '../../widgets/keys/key-names.js';
import {KeymapContext, useKeymap} from '../../widgets/keys/use-keymap.js';
import {useKeys} from '../../widgets/keys/use-keys.js';
import {KeysFor} from '../../widgets/page/layer.js';
import {type Talk, TalkContext, useNotices} from '../../widgets/page/surroundings.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {edited, type Field, fieldOf, textOf, typed} from '../../widgets/text-field/field.js';
import {useConnection, useSend} from '../connection.js';
import {TalkLine} from './talk-line.js';

export function phrasesHint(keyFor: KeyFor): Message {
	return msg('talk.phrasesHint', {upKey: keyFor('up'), downKey: keyFor('down')});
}

/** The line for talk. It belongs to no screen, so that a game which ends loses nobody's half-typed message. */
export function TalkProvider({children}: {readonly children: ReactNode}): ReactNode {
	const t = useTranslate();
	const keymap = useKeymap();
	const keyboard = useKeyboard();
	const {party, venue} = useConnection().snapshot;
	const {guard, preferences} = useTerminal();
	const takesCharacters = useSyncExternalStore(preferences.subscribe, () => !preferences.get('shortcuts'));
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
			else send(sayCommand(text, t), close);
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
			line: field && <TalkLine field={field} keymap={keymap} isToMove={isToMove} />,
			takesCharacters,
			isEmpty: !field || field.characters.length === 0,
			open(text) {
				guard?.lower();
				setField(typed(fieldOf('', MAX_TALK_LENGTH), text));
			},
		};
	}, [hasCompany, takesCharacters, field, isToMove, keymap, guard]);
	return (
		<TalkContext value={talk}>
			<KeymapContext value={shortcuts}>
				<KeysFor isOn={!isOpen}>{children}</KeysFor>
			</KeymapContext>
		</TalkContext>
	);
}
