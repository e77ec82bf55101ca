import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {useGuard} from '../keys/use-guard.js';
import {Muted} from '../text/styled.js';
import {Translated} from '../text/translated.js';
import {Scroller} from './scroller.js';
import type {Section} from './surroundings.js';

interface ReaderProps {
	readonly title: string;
	readonly sections: readonly Section[];
	/** Whether it appears by itself, so that a key meant for something else must not close it. */
	readonly isUnasked?: boolean;
}

/** A text to push, and to scroll through. */
export function Reader({title, sections, isUnasked = false}: ReaderProps): ReactNode {
	useGuard(isUnasked);
	return (
		<Scroller title={title}>
			<Box flexDirection="column" rowGap={1}>
				{sections.map((section, index) => (
					<ReaderSection key={index} {...section} />
				))}
			</Box>
		</Scroller>
	);
}

function ReaderSection({heading, paragraphs = [], terms = []}: Section): ReactNode {
	const termWidth = Math.max(0, ...terms.map(([term]) => widthOf(term))) + 2;
	return (
		<Box flexDirection="column">
			<Translated message={heading} bold color={palette.accent} />
			{paragraphs.map((paragraph, index) => (
				<Box key={index}>
					<Box width={2} flexShrink={0}>
						<Muted>•</Muted>
					</Box>
					<Translated message={paragraph} />
				</Box>
			))}
			{terms.map(([term, meaning]) => (
				<Box key={term}>
					<Box width={termWidth} flexShrink={0}>
						<Text bold>{term}</Text>
					</Box>
					<Translated message={meaning} />
				</Box>
			))}
		</Box>
	);
}
