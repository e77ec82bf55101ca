import {type ReactNode, useContext, useMemo} from 'react';
import type {Translate} from '../../messages/translate.js';
import type {PlayableGame, SeatLabel} from '../../widgets/board.js';
import {NameColorsContext} from '../../widgets/people/colors.js';
import {PieceStyleContext} from '../../widgets/text/translated.js';
import {TranslationContext} from '../../widgets/text/translation.js';

interface BoardScopeProps {
	readonly Board: PlayableGame['Board'];
	readonly seats: readonly SeatLabel[];
	/** From `useLabels`. */
	readonly t: Translate;
	readonly children: ReactNode;
}

/** Within it, messages have the seats' short names in their colours, and the game's pieces in theirs. */
export function BoardScope({Board, seats, t, children}: BoardScopeProps): ReactNode {
	const outer = useContext(NameColorsContext);
	const usualStyle = useContext(PieceStyleContext);
	const colors = useMemo(
		() =>
			new Map([
				...outer,
				...seats.flatMap(({name, fullName, avatar}) =>
					[name, fullName ?? name].map(each => [each, avatar.color] as const),
				),
			]),
		[outer, seats],
	);
	return (
		<TranslationContext value={t}>
			<NameColorsContext value={colors}>
				<PieceStyleContext value={Board.pieceStyle ?? usualStyle}>{children}</PieceStyleContext>
			</NameColorsContext>
		</TranslationContext>
	);
}
