import type {Translate} from '../../../../messages/translate.js';
import {capitalized} from '../../../../utils/text.js';
import type {Button} from '../../../../widgets/buttons.js';
import {Loud, Tag} from '../../../../widgets/text/styled.js';
import type {MoveWord} from '../../model/move.js';
import type {UnoView} from '../../view/view.js';
import {CardFan} from '../cards/card.js';

export function hintOf(word: MoveWord, {phase}: UnoView, t: Translate): string {
	if (word !== 'accept') return t(`uno.hint.${word}`);
	return phase.kind === 'penalty' && !phase.until
		? t('uno.hint.accept', {count: phase.count})
		: t('uno.hint.acceptUntil');
}

/** For those who cannot read: a card to take, several, an arrow onwards, and a doubt. */
const pictures: Partial<Record<MoveWord, Pick<Button, 'icon' | 'iconWidth'>>> = {
	draw: {
		icon: (
			<>
				<Loud>+</Loud>
				<CardFan count={1} width={2} />
			</>
		),
		iconWidth: 3,
	},
	accept: {
		icon: (
			<>
				<Loud>+</Loud>
				<CardFan count={3} width={3} />
			</>
		),
		iconWidth: 4,
	},
	pass: {
		icon: (
			<Tag fill="green" ink="white">
				→
			</Tag>
		),
		iconWidth: 3,
	},
	challenge: {icon: <Tag fill="yellow">?</Tag>, iconWidth: 3},
};

export function buttonOf(word: MoveWord, view: UnoView, t: Translate): Button {
	if (word === 'uno') return {label: t('uno.call'), isUrgent: true};
	return {label: capitalized(hintOf(word, view, t)), ...pictures[word]};
}
