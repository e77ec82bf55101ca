import {Box} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../../terminal/palette.js';
import {Sentences} from '../text/fitting.js';
import {Loud} from '../text/styled.js';
import {Said} from './header.js';
import {STATUS_ROWS} from './viewport.js';
/** What a page says below its body. */
export interface FootProps {
	/** Buttons, or a bar. */
	readonly controls?: ReactNode;
	/** What to do now, as sentences. Anything else is taken for what the keys act on, which no news covers. */
	readonly status?: ReactNode;
	/** Takes the place of the status, and stands out. */
	readonly notice?: string | undefined;
	/** Stands out too, but leaves a row to the status if it can. */
	readonly news?: string | undefined;
	/** Somebody's words. They get one row. */
	readonly said?: string | undefined;
}

/** The controls, and the status under them, all centred. */
export function PageFoot({controls, status, notice, news, said}: FootProps): ReactNode {
	const isPlain = status === undefined || typeof status === 'string';
	return (
		<Box flexDirection="column" height={1 + STATUS_ROWS} flexShrink={0}>
			<Box height={1} flexShrink={0} justifyContent="center">
				{controls}
			</Box>
			<Box flexDirection="column" height={STATUS_ROWS} overflow="hidden">
				{notice && <Sentences text={notice} isCentred bold color={palette.accent} />}
				{/* Buttons keep to the last row, so that news which comes later does not move them. */}
				<Box flexDirection="column" overflow="hidden" flexShrink={isPlain ? 0 : 1} flexGrow={isPlain ? 0 : 1}>
					{news && <Sentences text={news} isCentred bold color={palette.accent} />}
					{said && (
						<Box justifyContent="center" flexShrink={0}>
							<Said text={said} />
						</Box>
					)}
				</Box>
				{!notice &&
					(typeof status === 'string' ? (
						<Sentences text={status} isCentred />
					) : (
						<Box flexDirection="column" flexShrink={0}>
							{status}
						</Box>
					))}
			</Box>
		</Box>
	);
}

/** The status with the controls at its right, or in a narrow window under it. A notice can take their row, and the hints'. */
export function TableFoot({
	controls,
	status,
	notice,
	rows,
	isWide,
}: FootProps & {readonly rows: number; readonly isWide: boolean}): ReactNode {
	if (!notice && status !== undefined && typeof status !== 'string') {
		return (
			<Box flexDirection="column" height={rows} flexShrink={0}>
				{status}
			</Box>
		);
	}
	return (
		<Box
			flexDirection={isWide ? 'row' : 'column'}
			columnGap={2}
			minHeight={rows}
			height={notice ? undefined : rows}
			flexShrink={0}
		>
			<Box flexDirection="column" flexGrow={1} flexBasis={isWide ? 0 : undefined} overflow="hidden">
				{notice ? <Loud>{notice}</Loud> : <Sentences text={String(status ?? '')} isFirstBold />}
			</Box>
			{controls && (isWide || !notice) && (
				<Box flexShrink={0} alignSelf="flex-end">
					{controls}
				</Box>
			)}
		</Box>
	);
}
