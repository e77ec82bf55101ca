import {type ReactNode, useMemo} from 'react';
import {MAX_FRAMES, useMotion} from '../../../widgets/art/use-motion.js';
import type {BoardProps} from '../../../widgets/board.js';
import {useTranslate} from '../../../widgets/text/translation.js';
import {isEnding, type UnoView} from '../view/view.js';
import {pieceStyle} from './cards/colors.js';
import {SideContext, TurningContext} from './cards/side.js';
import {scriptOf} from './moments/script.js';
import {RoundResult} from './result/round-result.js';
import {UnoTable} from './uno-table.js';

export function UnoBoard(props: BoardProps<UnoView>): ReactNode {
	const {view, frame, cues, length} = props;
	const t = useTranslate();
	const {target} = view.rules;
	const details = [
		...(target > 0 ? [t('uno.screen.round', {round: view.round})] : []),
		...(frame.details ?? []),
		...(target > 0 ? [t('uno.screen.target', {target})] : []),
	];
	const isOver = isEnding(view.phase);
	const script = useMemo(() => scriptOf(cues, view), [cues, view]);
	const motion = useMotion(length, isOver ? MAX_FRAMES : script.frames);
	const shared = {...props, frame: {...frame, details}, motion};
	const share = script.turnsCards && !isOver && motion !== undefined ? (motion + 1) / (MAX_FRAMES + 1) : 1;
	return (
		<SideContext value={view.side}>
			<TurningContext value={share}>
				{isOver ? <RoundResult {...shared} /> : <UnoTable {...shared} script={script} />}
			</TurningContext>
		</SideContext>
	);
}

UnoBoard.pieceStyle = pieceStyle;
