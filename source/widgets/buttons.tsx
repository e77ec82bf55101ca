import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {Focus} from '../terminal/caret.js';
import {palette} from '../terminal/palette.js';
import {widthOf} from '../terminal/width.js';
export interface Button {
	readonly label: string;
	/** A small picture before the label, for those who cannot read. */
	readonly icon?: ReactNode;
	/** In cells. */
	readonly iconWidth?: number;
	readonly isUrgent?: boolean;
}

interface ButtonsProps {
	readonly buttons: readonly Button[];
	readonly selected: number | undefined;
	/** Where this is too little for the usual spacing they close up, then lose their pictures, and then wrap. */
	readonly width: number;
}

export function Buttons({buttons, selected, width}: ButtonsProps): ReactNode {
	const labels = buttons.reduce((sum, {label}) => sum + widthOf(label) + 2, 0);
	const icons = buttons.reduce((sum, {iconWidth}) => sum + (iconWidth ? iconWidth + 1 : 0), 0);
	const isRoomy = labels + icons + 4 * buttons.length - 2 <= width;
	const hasIcons = labels + icons + buttons.length - 1 <= width;
	return (
		<Box flexWrap="wrap" justifyContent="center" columnGap={isRoomy ? 2 : 1}>
			{buttons.map((button, index) => (
				<ButtonFace
					key={button.label}
					{...button}
					icon={hasIcons && button.icon}
					isSelected={index === selected}
					padding={isRoomy ? ' ' : ''}
				/>
			))}
		</Box>
	);
}

function ButtonFace({
	label,
	icon,
	isUrgent,
	isSelected,
	padding,
}: Button & {readonly isSelected: boolean; readonly padding: string}): ReactNode {
	const style = isUrgent
		? {color: palette.white, backgroundColor: palette.red, bold: true}
		: {inverse: isSelected, bold: isSelected};
	const edge = isSelected ? palette.accent : undefined;
	return (
		<Box flexShrink={0}>
			<Text color={edge}>
				{isSelected ? '►' : '['}
				{icon && padding}
				{icon}
			</Text>
			<Box>
				<Text {...style}>{(icon ? ' ' : padding) + label + padding}</Text>
				{isSelected && <Focus />}
			</Box>
			<Text color={edge}>{isSelected ? '◄' : ']'}</Text>
		</Box>
	);
}
