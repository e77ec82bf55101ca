import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactNode, useLayoutEffect, useRef, useState} from 'react';
import type {Binding} from '../keys/bindings.js';
import {useIsShown} from './layer.js';
import {ScrollFrame, type ScrollUnit} from './scroller.js';
import {useViewport} from './viewport.js';

interface LogScrollerProps<Entry> {
	readonly title: string;
	readonly entries: readonly Entry[];
	/** The key that opened it, which closes it again. */
	readonly closeKey: Binding;
	/** Stands in for the entries while there are none. */
	readonly placeholder: ReactNode;
	readonly children: (entry: Entry) => ReactNode;
}

/** The page begins with the entry at `index`, or ends just before it. */
interface Anchor {
	readonly edge: 'top' | 'bottom';
	readonly index: number;
}

const START: Anchor = {edge: 'top', index: 0};
const END: Anchor = {edge: 'bottom', index: Number.POSITIVE_INFINITY};

/**
 * A long list to scroll through, entry by entry. It stays at the end as it grows, until it is scrolled back. Only the
 * entries that may show are laid out, so thousands cost no more than a page of them.
 */
export function LogScroller<Entry>({
	title,
	entries,
	closeKey,
	placeholder,
	children,
}: LogScrollerProps<Entry>): ReactNode {
	const {height} = useViewport();
	const isShown = useIsShown();
	const content = useRef<DOMElement>(null);
	const [anchor, setAnchor] = useState(END);
	const [wholeCount, setWholeCount] = useState(0);
	const isTop = anchor.edge === 'top';
	const index = Math.min(anchor.index, entries.length);
	const spanOf = (count: number): [number, number] =>
		isTop ? [index, Math.min(entries.length, index + count)] : [Math.max(0, index - count), index];
	const [from, to] = spanOf(height);
	const [first, end] = spanOf(wholeCount);

	useLayoutEffect(() => {
		if (!content.current || !isShown) return;
		const heights = content.current.childNodes.map(node =>
			node.nodeName === '#text' ? 0 : measureElement(node).height,
		);
		const count = countWithin(isTop ? heights : heights.reverse(), height);
		setWholeCount(count);
		// A page that runs out of entries fills up from its other edge.
		if (isTop && index + count >= entries.length) setAnchor(END);
		if (!isTop && count >= index && index < entries.length) setAnchor(START);
	});

	const back: Record<ScrollUnit, Anchor> = {
		line: {edge: 'top', index: first - 1},
		page: {edge: 'bottom', index: first},
		all: START,
	};
	const on: Record<ScrollUnit, Anchor> = {
		line: end + 1 < entries.length ? {edge: 'bottom', index: end + 1} : END,
		page: {edge: 'top', index: end},
		all: END,
	};

	return (
		<ScrollFrame
			title={title}
			before={first}
			after={entries.length - end}
			closeKey={closeKey}
			canScroll={end - first < entries.length}
			onScroll={(step, by) => {
				if (step < 0 ? first > 0 : end < entries.length) setAnchor((step < 0 ? back : on)[by]);
			}}
		>
			{entries.length === 0 && placeholder}
			<Box flexDirection="column" justifyContent={isTop ? 'flex-start' : 'flex-end'} overflow="hidden">
				<Box ref={content} flexDirection="column" flexShrink={0}>
					{entries.slice(from, to).map((entry, offset) => (
						<Box key={from + offset} flexDirection="column">
							{children(entry)}
						</Box>
					))}
				</Box>
			</Box>
		</ScrollFrame>
	);
}

/** How many fit whole, from the first on. One that is taller than the page counts too, so that it can be scrolled past. */
function countWithin(heights: readonly number[], rows: number): number {
	let room = rows;
	const cut = heights.findIndex(height => {
		room -= height;
		return room < 0;
	});
	return cut < 0 ? heights.length : Math.max(1, cut);
}
