import {type ReactNode, useEffect, useMemo, useState, useSyncExternalStore} from 'react';
import {MAX_TALK_LENGTH} from '../../protocol/commands.js';
import {useTerminal} from '../../terminal/context.js';
import {wrapIndex} from '../../utils/lists.js';
import {keys} from '../../widgets/keys/bindings.js';
import {KeysFor, useKeys} from '../../widgets/layer.js';
import {gap, type Line, lineWidth, muted, strong} from '../../widgets/spans.js';
import {type Talk, TalkContext, useNotices} from '../../widgets/surroundings.js';
import {edited, type Field, fieldLine, fieldOf, textOf, typed} from '../../widgets/text-field/field.js';
import {useViewport} from '../../widgets/viewport.js';
import {isOwnTurn, useConnection, useSend} from '../client.js';

const phrases = [
	'Hello!',
	'Good luck!',
	'Nice one!',
	'Sorry!',
	'One moment.',
	'Good game!',
	'I have to go.',
	'One more?',
];

/** The line for talk. It belongs to no screen, so that a game which ends loses nobody's half-typed message. */
export function TalkProvider({children}: {readonly children: ReactNode}): ReactNode {
	const {party, lobby} = useConnection().snapshot;
	const {guard, onEdit, ascii, preferences} = useTerminal();
	const takesCharacters = useSyncExternalStore(preferences.subscribe, () => !preferences.get('shortcuts'));
	const {width} = useViewport();
	const {dismiss} = useNotices();
	const send = useSend();
	const [field, setField] = useState<Field>();
	const isOpen = field !== undefined;
	const hasCompany = lobby !== undefined || party?.code !== undefined;

	useEffect(() => (isOpen ? onEdit(edit => setField(old => old && edited(old, edit))) : undefined), [onEdit, isOpen]);
	useKeys((key, isCharacter) => {
		if (!field) return;
		dismiss();
		const text = textOf(field);
		if (isCharacter) {
			if (text !== '' || !keys.talk.keys.some(opener => opener === key)) setField(typed(field, key));
		} else if (key === 'escape' || (key === 'backspace' && text === '')) {
			setField(undefined);
		} else if (key === 'enter') {
			if (text.trim() !== '' && !send({type: 'say', text})) return;
			setField(undefined);
			// The next Enter would play a card.
			guard?.raise();
		} else if ((key === 'up' || key === 'down') && (text === '' || field.isSelected)) {
			const from = text === '' && key === 'up' ? 0 : phrases.indexOf(text);
			setField(fieldOf(phrases[wrapIndex(from + (key === 'up' ? -1 : 1), phrases.length)] ?? '', MAX_TALK_LENGTH));
		} else {
			setField(edited(field, {kind: key}));
		}
	});

	const isToMove = isOwnTurn(party?.table);
	const talk = useMemo((): Talk | undefined => {
		if (!hasCompany) return undefined;
		return {
			line: field && talkLine(field, width, isToMove, ascii),
			takesCharacters,
			isEmpty: !field || field.characters.length === 0,
			open(text) {
				guard?.lower();
				setField(typed(fieldOf('', MAX_TALK_LENGTH), text));
			},
		};
	}, [hasCompany, takesCharacters, field, width, isToMove, ascii, guard]);
	return (
		<TalkContext value={talk}>
			<KeysFor isOn={!isOpen}>{children}</KeysFor>
		</TalkContext>
	);
}

function talkLine(field: Field, width: number, isToMove: boolean, ascii: boolean): Line {
	const hint = (key: string, words: string): Line => [gap(2), strong(key), muted(` ${words}`)];
	const isEmpty = field.characters.length === 0;
	const hints = [
		isToMove ? [gap(1), {text: ' Your turn ', color: 'accent', inverse: true, bold: true} as const] : [],
		field.isCut ? [gap(2), strong(`${MAX_TALK_LENGTH} at most`)] : [],
		isEmpty || field.isSelected ? hint(ascii ? 'Up' : '↑↓', 'phrases') : [],
		isEmpty ? [] : hint('Enter', 'send'),
		hint('Esc', 'close'),
	];
	const room = isEmpty ? 8 : 26;
	while (hints.length > 2 && lineWidth(hints.flat()) > width - room) hints.pop();
	const lead: Line = [{text: 'Say: ', color: 'accent', bold: true}];
	return [...lead, ...fieldLine(field, width - lineWidth([...lead, ...hints.flat()]) - 1), ...hints.flat()];
}
