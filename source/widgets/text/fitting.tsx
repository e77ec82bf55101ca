import type {BoxProps, TextProps} from 'ink';
import {Box, Text} from 'ink';
import type {ReactNode} from 'react';

/** As many of its children as fit whole in so many rows. The others wrap out of sight. */
export function Fitting({
	rows = 1,
	...box
}: BoxProps & {readonly rows?: number; readonly children?: ReactNode}): ReactNode {
	return <Box height={rows} flexWrap="wrap" overflow="hidden" {...box} />;
}

/** One row that gives way before its neighbours do, and then shows all of its child or nothing. */
export function Optional({children, ...box}: BoxProps & {readonly children: ReactNode}): ReactNode {
	return (
		<Fitting flexShrink={1000} {...box}>
			{/* The first child of a row never wraps. */}
			<Box height={1} />
			<Box flexShrink={0}>{children}</Box>
		</Fitting>
	);
}

/** In some languages a stop after a number makes it an ordinal. */
const BETWEEN_SENTENCES = /(?<=[.!?])(?!(?<=\d\.) \p{Ll}) (?=\S)/u;

interface SentencesProps extends Pick<TextProps, 'bold' | 'color'> {
	readonly text: string;
	readonly isCentred?: boolean;
	readonly isFirstBold?: boolean;
}

/** A text that breaks between its sentences where it can. In a box that hides overflow, the last ones give way. */
export function Sentences({text, isCentred, isFirstBold, bold, color}: SentencesProps): ReactNode {
	return (
		<Box flexWrap="wrap" columnGap={1} flexShrink={0} justifyContent={isCentred ? 'center' : 'flex-start'}>
			{text.split(BETWEEN_SENTENCES).map((sentence, index) => (
				<Box key={index}>
					<Text bold={bold || (isFirstBold && index === 0)} color={color}>
						{sentence}
					</Text>
				</Box>
			))}
		</Box>
	);
}

/** The end of a column that may be too long, such as a story. */
export function Tail({children}: {readonly children: ReactNode}): ReactNode {
	return (
		<Box flexDirection="column" justifyContent="flex-end" overflow="hidden">
			<Box flexDirection="column" flexShrink={0}>
				{children}
			</Box>
		</Box>
	);
}
