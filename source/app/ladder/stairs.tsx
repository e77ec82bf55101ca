import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {freeAvatar} from '../../core/avatar.js';
import {type Level, levels} from '../../core/levels.js';
import {type Climb, stateOf} from '../../records/climb.js';
import {opponents} from '../../table/ladder.js';
import {useTerminal} from '../../terminal/context.js';
import {palette} from '../../terminal/palette.js';
import {clamp} from '../../utils/lists.js';
import {Portrait, type PortraitSize, portraitSizes} from '../../widgets/people/portrait.js';
import {Loud} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

interface StairsProps {
	readonly climb: Climb;
	readonly chosen: Level;
	readonly width: number;
	readonly height: number;
}

/** A name, a rating, and how it stands. */
const LABEL_ROWS = 3;
const MAX_STEP_WIDTH = 20;
const MAX_RISE = 3;

/** The opponents on steps that rise from left to right, with a pointer under the chosen one. */
export function Stairs({climb, chosen, width, height}: StairsProps): ReactNode {
	const stepWidth = Math.min(MAX_STEP_WIDTH, Math.floor(width / levels.length));
	const size = stepWidth > portraitSizes.medium.width && height >= 14 ? 'medium' : 'small';
	const edge = useTerminal().colors === 256 ? 0 : 1;
	const spare = height - portraitSizes[size].height - LABEL_ROWS - edge - 1;
	const rise = clamp(spare / (levels.length - 1), 0, MAX_RISE);
	return (
		<Box alignItems="flex-end" flexShrink={0}>
			{levels.map((level, rung) => (
				<Step
					key={level}
					climb={climb}
					level={level}
					isChosen={level === chosen}
					size={size}
					width={stepWidth}
					height={LABEL_ROWS + edge + Math.floor(rung * (rise < 1 ? rise : Math.floor(rise)))}
				/>
			))}
		</Box>
	);
}

interface StepProps extends Omit<StairsProps, 'chosen'> {
	readonly level: Level;
	readonly isChosen: boolean;
	readonly size: PortraitSize;
}

function Step({climb: {game, beaten, next}, level, isChosen, size, width, height}: StepProps): ReactNode {
	const t = useTranslate();
	const {name, color} = opponents[level];
	// None of 16 colours is faint enough to lie under text, so there a step is only its edge.
	const isFilled = useTerminal().colors === 256;
	const isLit = isFilled && isChosen;
	const state = stateOf({beaten, next}, level);
	return (
		<Box flexDirection="column" alignItems="center" width={width}>
			<Portrait {...freeAvatar(name)} color={color} bot={level} size={size} />
			<Box
				// Ink never takes back the room of a border that is turned off, so the step starts afresh.
				key={`${isFilled}`}
				flexDirection="column"
				alignItems="center"
				width={width}
				height={height}
				backgroundColor={isFilled ? palette[isChosen ? 'turn' : 'wash'] : undefined}
				borderStyle={isFilled ? undefined : isChosen ? 'double' : 'single'}
				borderLeft={false}
				borderRight={false}
				borderBottom={false}
			>
				<Text bold color={isLit ? palette.black : undefined}>
					{name}
				</Text>
				<Text color={isLit ? palette.black : undefined}>{game.ladder.ratingOf(level, game.ladder.rules)}</Text>
				{state && (
					<Text color={palette[isLit ? 'black' : state === 'next' ? 'accent' : 'leaf']} wrap="truncate">
						{t(`ladder.state.${state}`)}
					</Text>
				)}
			</Box>
			<Box height={1}>{isChosen && <Loud>▲▲▲</Loud>}</Box>
		</Box>
	);
}
