import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp, itemAt} from '../core/lists.js';
import type {FrameProps} from './frame.js';
import {type Action, directionOf, keys} from './keys.js';
import {List} from './list.js';
import {Page} from './page.js';
import {useRoom} from './room.js';
import {centred, gap, type Line, Lines, lineWidth, muted} from './spans.js';
import {fit, shorten, widthOf, wrapWithin} from './text.js';

export interface MenuItem {
	/** Keeps the cursor on this item when the list changes. The label does, unless it can change or repeat. */
	readonly id?: string;
	readonly label: string;
	readonly value?: string;
	/** Has a blank row above it, where there is room. */
	readonly startsGroup?: boolean;
	/** Shown on the status line while the cursor is here. */
	readonly explanation?: string;
	/** Enter's words on the hint line; `false` where it does nothing. */
	readonly hint?: string | false;
	choose(): void;
	/** Left and right. */
	readonly adjust?: (step: number) => void;
	readonly actions?: readonly Action[];
}

/** For an item whose value left and right step through, and Enter steps on. */
export function stepping(adjust: (step: number) => void): Pick<MenuItem, 'hint' | 'choose' | 'adjust'> {
	return {hint: 'change', choose: () => adjust(1), adjust};
}

interface MenuPageProps extends Omit<FrameProps, 'actions' | 'children'> {
	readonly items: readonly MenuItem[];
	/** The id or label of the item that the cursor starts on. */
	readonly start?: string;
	/** Centred above the list: sentences, a line each, or finished lines. */
	readonly heading?: string | readonly Line[];
	readonly actions?: readonly Action[];
	readonly onBack?: () => void;
}

const idOf = (item: MenuItem): string => item.id ?? item.label;

/** A page that is one list, with a line about the item under the cursor. */
export function MenuPage({items, start, heading, actions = [], onBack, ...frame}: MenuPageProps): ReactNode {
	const room = useRoom();
	const [cursor, setCursor] = useState({id: start ?? idOf(itemAt(items, 0)), index: 0});
	const found = items.findIndex(item => idOf(item) === cursor.id);
	const index = found >= 0 ? found : Math.min(cursor.index, items.length - 1);
	const item = itemAt(items, index);
	const moveTo = (wanted: number): void => {
		const next = clamp(wanted, 0, items.length - 1);
		setCursor({id: idOf(itemAt(items, next)), index: next});
	};

	const above = typeof heading === 'string' ? headingLinesOf(heading, room.width) : heading;
	const headingLines = above ? [...above.map(line => centred(line, room.width)), []] : [];
	const height = room.height - headingLines.length;
	const columns = columnsOf(items, room.width - 2);
	const {adjust} = item;

	return (
		<Page
			status={item.explanation}
			{...frame}
			actions={[
				{binding: keys.upDown, hint: items.length > 1 && 'move'},
				{binding: keys.choose, hint: item.hint ?? 'choose'},
				...(adjust
					? [{binding: keys.leftRight, hint: 'change', run: (key: string) => adjust(directionOf(key).x)}]
					: []),
				...(item.actions ?? []),
				...actions,
				{binding: keys.page, run: key => moveTo(index + (key === 'pageUp' ? -height : height))},
				{binding: keys.ends, run: key => moveTo(key === 'home' ? 0 : items.length)},
				...(onBack ? [{binding: keys.back, hint: 'back', run: onBack}] : []),
			]}
		>
			<Box flexDirection="column" flexGrow={1} justifyContent="center">
				<Lines lines={headingLines} />
				<Box width={2 + columns.label + columns.value} alignSelf="center">
					<List
						count={items.length}
						index={index}
						height={height}
						spaced={items.flatMap(({startsGroup}, row) => (startsGroup && row > 0 ? row : []))}
						lineAt={(row, isSelected) => rowOf(itemAt(items, row), isSelected, columns)}
						onHighlight={moveTo}
						onSelect={row => itemAt(items, row).choose()}
					/>
				</Box>
			</Box>
		</Page>
	);
}

function headingLinesOf(heading: string, width: number): Line[] {
	return heading.split('\n').flatMap(part => wrapWithin(part, width, 3).map(text => [{text, bold: true}]));
}

interface Columns {
	readonly label: number;
	readonly value: number;
}

/** Room for the widest value that can be stepped to, so that the list stays put while one changes. */
const ADJUSTABLE_WIDTH = 20;

function columnsOf(items: readonly MenuItem[], width: number): Columns {
	const widest = (widths: readonly number[]): number => widths.reduce((most, each) => Math.max(most, each), 0);
	const label = widest(items.map(item => widthOf(item.label))) + 1;
	const value = widest(items.map(({value, adjust}) => (adjust ? ADJUSTABLE_WIDTH : value ? widthOf(value) + 3 : 0)));
	const shared = Math.min(value, Math.max(width - label, Math.ceil(width / 2)));
	return {label: Math.min(label, width - shared), value: shared};
}

function rowOf({label, value, adjust}: MenuItem, isSelected: boolean, columns: Columns): Line {
	const tone = isSelected ? ({bold: true, color: 'accent'} as const) : {};
	if (value === undefined) return [{text: shorten(label, columns.label + columns.value), ...tone}];
	const line: Line = [{text: fit(label, columns.label), ...tone}, gap(1)];
	const text = shorten(value, columns.label + columns.value - lineWidth(line) - (adjust ? 4 : 2));
	if (!isSelected) return [...line, gap(2), adjust ? {text} : muted(text)];
	return adjust ? [...line, muted('◀ '), {text, bold: true}, muted(' ▶')] : [...line, gap(2), {text}];
}
