import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactNode, useContext, useLayoutEffect, useRef, useState} from 'react';
import {directionOf} from '../../settings/keymap.js';
import {clamp} from '../../utils/lists.js';
import {type Action, type Binding, bindings} from '../keys/bindings.js';
import {Muted} from '../text/styled.js';
import {useTranslate} from '../text/translation.js';
import {Frame} from './frame.js';
import {useIsShown} from './layer.js';
import {useScreens} from './screens.js';
import {SurroundingsContext} from './surroundings.js';
import {useViewport} from './viewport.js';

/** Longer lines are tiring to read. */
const MAX_WIDTH = 90;

export type ScrollUnit = 'line' | 'page' | 'all';

interface ScrollFrameProps {
	readonly title: string;
	/** The lines that are out of sight. */
	readonly before?: number;
	readonly after: number;
	/** The key that opened it, which closes it again. */
	readonly closeKey?: Binding;
	readonly canScroll: boolean;
	readonly onScroll: (step: number, by: ScrollUnit) => void;
	readonly children: ReactNode;
}

/** A column of text with the keys to scroll it, and a note of what is out of sight. */
export function ScrollFrame({
	title,
	before = 0,
	after,
	closeKey = bindings.help,
	canScroll,
	onScroll,
	children,
}: ScrollFrameProps): ReactNode {
	const t = useTranslate();
	const {width, height} = useViewport();
	const {pop: onClose} = useScreens();
	const {quit, askToQuit} = useContext(SurroundingsContext);
	const actions: Action[] = [
		{
			binding: bindings.upDown,
			hint: canScroll && t('hint.scroll'),
			run: intent => onScroll(directionOf(intent).y, 'line'),
		},
		{binding: bindings.page, run: intent => onScroll(intent === 'pageUp' ? -1 : 1, 'page')},
		{binding: bindings.ends, run: intent => onScroll(intent === 'first' ? -1 : 1, 'all')},
		{binding: bindings.choose, hint: t('hint.close'), run: onClose},
		{binding: bindings.back, hint: t('hint.back'), run: onClose},
		{binding: closeKey, run: onClose},
		{binding: bindings.quit, hint: t('hint.quit'), run: askToQuit ?? quit},
	];
	const beyond = (
		<Box columnGap={2} justifyContent="center">
			{before > 0 && <Muted>▲ {t('reader.earlier', {count: before})}</Muted>}
			{after > 0 && <Muted>▼ {t('reader.more', {count: after})}</Muted>}
		</Box>
	);

	return (
		<Frame title={title} status={beyond} actions={actions}>
			<Box
				flexDirection="column"
				width={Math.min(width, MAX_WIDTH)}
				height={height}
				alignSelf="center"
				overflow="hidden"
			>
				{children}
			</Box>
		</Frame>
	);
}

/** A page to scroll through, row by row. What is short sits in the middle. */
export function Scroller({title, children}: {readonly title: string; readonly children: ReactNode}): ReactNode {
	const {height} = useViewport();
	const isShown = useIsShown();
	const content = useRef<DOMElement>(null);
	const [rows, setRows] = useState(0);
	useLayoutEffect(() => {
		if (content.current && isShown) setRows(measureElement(content.current).height);
	});
	const last = Math.max(0, rows - height);
	const [wanted, setWanted] = useState(0);
	const first = Math.min(wanted, last);

	return (
		<ScrollFrame
			title={title}
			after={last - first}
			canScroll={last > 0}
			onScroll={(step, by) => setWanted(clamp(first + step * {line: 1, page: height, all: last}[by], 0, last))}
		>
			<Box height={height} justifyContent="center" alignItems={last > 0 ? 'flex-start' : 'center'}>
				<Box ref={content} flexDirection="column" marginTop={-first}>
					{children}
				</Box>
			</Box>
		</ScrollFrame>
	);
}
