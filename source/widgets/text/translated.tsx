import type {TextProps} from 'ink';
import {Text} from 'ink';
import {createContext, type ReactNode, useContext} from 'react';
import type {Message} from '../../messages/message.js';
import {useNameColor} from '../people/colors.js';
import {useTranslate} from './translation.js';

/** How a game's cards or cells look in a sentence, by their spelling. */
export type PieceStyle = (piece: string) => TextProps;

export const PieceStyleContext = createContext<PieceStyle>(() => ({bold: true}));

/** A message, with its names in their people's colours and its keys and pieces standing out, wherever they are in it. */
export function Translated({message, ...style}: {readonly message: Message} & TextProps): ReactNode {
	const t = useTranslate();
	const colorOf = useNameColor();
	const pieceStyle = useContext(PieceStyleContext);
	return (
		<Text {...style}>
			{t.parts(message).map(({text, role, subject = ''}, index) => {
				if (!role) return text;
				const own =
					role === 'piece' ? pieceStyle(subject) : {bold: true, color: role === 'name' ? colorOf(subject) : undefined};
				return (
					<Text key={index} {...own}>
						{text}
					</Text>
				);
			})}
		</Text>
	);
}
