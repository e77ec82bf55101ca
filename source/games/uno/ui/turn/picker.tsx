import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {shortenNames} from '../../../../terminal/text.js';
import {itemAt} from '../../../../utils/lists.js';
import type {SeatLabel} from '../../../../widgets/board.js';
import {type ItemProps, List} from '../../../../widgets/menu/list.js';
import {personInk} from '../../../../widgets/people/colors.js';
import {Muted} from '../../../../widgets/text/styled.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {colorPiece} from '../../messages/pieces.js';
import type {ColorName} from '../../model/color.js';
import {parseMove} from '../../model/move.js';
import type {UnoView} from '../../view/view.js';
import {colorIn, pieceStyle} from '../cards/colors.js';

/** The ways to play one card, or the colours for a wild that is on the table. */
export interface Choice {
	readonly moves: readonly string[];
	readonly index: number;
	/** Who chooses, if it is somebody who has jumped in and not the player on screen. */
	readonly chooser?: string;
}

interface PickerProps {
	readonly choice: Choice;
	readonly view: UnoView;
	readonly seats: readonly SeatLabel[];
	readonly height: number;
	readonly onHighlight: (index: number) => void;
	readonly onSelect: (move: string) => void;
}

interface Option {
	readonly move: string;
	readonly label: string;
	readonly note: string;
	readonly color?: ColorName;
	readonly ink?: string;
}

export function colorOf(text: string): ColorName | undefined {
	const move = parseMove(text);
	return 'color' in move ? move.color : undefined;
}

/** The list of colours for a wild, or of partners for a 7. */
export function Picker({
	choice: {moves, index, chooser},
	view,
	seats,
	height,
	onHighlight,
	onSelect,
}: PickerProps): ReactNode {
	const t = useTranslate();
	const names = shortenNames(
		seats.map(({name}) => name),
		12,
	);
	const options = moves.map((move): Option => {
		const parsed = parseMove(move);
		const color = colorOf(move);
		const held = view.hand.filter(card => colorIn(card) === color).length;
		if (color) return {move, color, label: t(colorPiece(color)), note: t('uno.screen.youHold', {count: held})};
		const partner = parsed.kind === 'play' ? (parsed.partner ?? 0) : 0;
		const ink = personInk(itemAt(seats, partner).avatar.color);
		return {move, ink, label: itemAt(names, partner), note: t('uno.cards', {count: itemAt(view.handSizes, partner)})};
	});
	return (
		<Box flexDirection="column" width={24}>
			<Text bold wrap="truncate-start">
				{chooser
					? t('uno.screen.swapsWith', {name: chooser})
					: t(options[0]?.color ? 'uno.screen.nameColor' : 'uno.screen.swapWith')}
			</Text>
			<List
				items={options}
				index={index}
				height={height - 1}
				itemComponent={OptionRow}
				onHighlight={onHighlight}
				onSelect={({move}) => onSelect(move)}
			/>
		</Box>
	);
}

function OptionRow({item: {label, note, color, ink}}: ItemProps<Option>): ReactNode {
	const {backgroundColor, ...print} = color ? pieceStyle(color) : {bold: true, color: ink};
	return (
		<Box columnGap={1}>
			<Box width={color ? 9 : 12} paddingLeft={color ? 1 : 0} backgroundColor={backgroundColor} flexShrink={0}>
				<Text {...print} wrap="truncate">
					{label}
				</Text>
			</Box>
			<Muted wrap="truncate">{note}</Muted>
		</Box>
	);
}
