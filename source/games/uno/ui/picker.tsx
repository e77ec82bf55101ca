import type {ReactNode} from 'react';
import {fit, shortenNames} from '../../../terminal/text.js';
import {itemAt} from '../../../utils/lists.js';
import type {SeatLabel} from '../../../widgets/board.js';
import {List} from '../../../widgets/menu/list.js';
import {type Line, Lines, muted, strong} from '../../../widgets/spans.js';
import {useTranslate} from '../../../widgets/translation.js';
import {colorPiece} from '../messages/pieces.js';
import type {Color} from '../model/color.js';
import {parseMove} from '../model/move.js';
import type {UnoView} from '../view/view.js';
import {toneOf} from './cards/tones.js';

/** The ways to play one card, or the colours for an opening wild. */
export interface Choice {
	readonly moves: readonly string[];
	readonly index: number;
}

interface PickerProps {
	readonly choice: Choice;
	readonly view: UnoView;
	readonly seats: readonly SeatLabel[];
	readonly height: number;
	readonly onHighlight: (index: number) => void;
	readonly onSelect: (move: string) => void;
}

export function colorOf(text: string): Color | undefined {
	const move = parseMove(text);
	return 'color' in move ? move.color : undefined;
}

/** The list of colours for a wild, or of partners for a 7. */
export function Picker({choice: {moves, index}, view, seats, height, onHighlight, onSelect}: PickerProps): ReactNode {
	const t = useTranslate();
	const names = shortenNames(
		seats.map(({name}) => name),
		12,
	);
	const lineAt = (row: number, isSelected: boolean): Line => {
		const move = parseMove(itemAt(moves, row));
		if ('color' in move && move.color) {
			const held = view.hand.filter(card => card.startsWith(`${move.color}`)).length;
			return [
				{text: ` ${fit(t(colorPiece(move.color)), 7)}`, ...toneOf(move.color)},
				muted(` ${t('uno.screen.youHold', {count: held})}`),
			];
		}
		const partner = move.kind === 'play' ? (move.partner ?? 0) : 0;
		return [
			{text: fit(itemAt(names, partner), 12), bold: isSelected},
			muted(` ${t('uno.cards', {count: itemAt(view.handSizes, partner)})}`),
		];
	};
	return (
		<>
			<Lines lines={[[strong(colorOf(itemAt(moves, 0)) ? t('uno.screen.nameColor') : t('uno.screen.swapWith'))]]} />
			<List
				count={moves.length}
				index={index}
				height={height - 1}
				lineAt={lineAt}
				onHighlight={onHighlight}
				onSelect={row => onSelect(itemAt(moves, row))}
			/>
		</>
	);
}
