import {Box} from 'ink';
import type {ReactNode} from 'react';
import {widthOf} from '../../terminal/width.js';
import {Loud, Muted} from '../text/styled.js';

interface TabsProps {
	readonly titles: readonly string[];
	readonly chosen: number;
	readonly width: number;
	/** Those of the keys that change it. */
	readonly arrows?: readonly [string, string];
}

/** Every title if they fit, and otherwise the chosen one between arrows. */
export function Tabs({titles, chosen, width, arrows = ['◄', '►']}: TabsProps): ReactNode {
	if (titles.reduce((sum, title) => sum + widthOf(title) + 3, 0) > width) {
		return (
			<Box columnGap={1}>
				<Muted>{arrows[0]}</Muted>
				<Loud wrap="truncate">[{titles[chosen]}]</Loud>
				<Muted>{arrows[1]}</Muted>
			</Box>
		);
	}
	return (
		<Box columnGap={1} paddingLeft={1}>
			{titles.map((title, tab) => (
				<Box key={tab} paddingX={tab === chosen ? 0 : 1}>
					{tab === chosen ? <Loud>[{title}]</Loud> : <Muted>{title}</Muted>}
				</Box>
			))}
		</Box>
	);
}
