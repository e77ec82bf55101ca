import {type ReactNode, useState} from 'react';
import type {Translate} from '../../messages/translate.js';
import {fit, shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {clamp, itemAt} from '../../utils/lists.js';
import {type Action, bindings} from '../keys/bindings.js';
import {directionOf, type Intent} from '../keys/keymap.js';
import {gap, type Line, lineWidth, muted} from '../spans.js';
import {useTranslate} from '../translation.js';
import {List} from './list.js';

export interface MenuItem {
	/** Keeps the cursor on this item when the list changes. The label does, unless it can change or repeat. */
	readonly id?: string;
	readonly label: string;
	readonly value?: string;
	/** The widest value that it can have, so that the list stays put while it changes. */
	readonly valueWidth?: number;
	/** Draws the row in place of the label and the value. */
	readonly draw?: (isSelected: boolean, width: number) => Line;
	/** Has a blank row above it, where there is room. */
	readonly startsGroup?: boolean;
	/** Shown on the status line while the cursor is here. */
	readonly explanation?: string | undefined;
	/** Enter's words on the hint line; `false` where it does nothing. */
	readonly hint?: string | false;
	choose(): void;
	/** Left and right. */
	readonly adjust?: ((step: number) => void) | undefined;
	readonly actions?: readonly Action[];
}

/** For an item whose value left and right step through, and Enter steps on. */
export function stepping(t: Translate, adjust: (step: number) => void): Pick<MenuItem, 'hint' | 'choose' | 'adjust'> {
	return {hint: t('hint.change'), choose: () => adjust(1), adjust};
}

const idOf = (item: MenuItem): string => item.id ?? item.label;

interface MenuCursor {
	readonly index: number;
	readonly item: MenuItem;
	moveTo(index: number): void;
	/** The keys of the item under the cursor. */
	readonly actions: readonly Action[];
}

/** `start` is the id or label of the item that the cursor starts on. */
export function useMenuCursor(items: readonly MenuItem[], start?: string): MenuCursor {
	const t = useTranslate();
	const [cursor, setCursor] = useState({id: start ?? idOf(itemAt(items, 0)), index: 0});
	const found = items.findIndex(item => idOf(item) === cursor.id);
	const index = found >= 0 ? found : Math.min(cursor.index, items.length - 1);
	const item = itemAt(items, index);
	const {adjust} = item;
	return {
		index,
		item,
		moveTo(wanted) {
			const next = clamp(wanted, 0, items.length - 1);
			setCursor({id: idOf(itemAt(items, next)), index: next});
		},
		actions: [
			{binding: bindings.choose, hint: item.hint ?? t('hint.choose')},
			...(adjust
				? [
						{
							binding: bindings.leftRight,
							hint: t('hint.change'),
							run: (intent: Intent) => adjust(directionOf(intent).x),
						},
					]
				: []),
			...(item.actions ?? []),
		],
	};
}

interface MenuProps {
	readonly items: readonly MenuItem[];
	/** `undefined` while the cursor is in another menu. */
	readonly index: number | undefined;
	/** With the two cells of the cursor. */
	readonly width: number;
	readonly height: number;
	/** Whether the cursor goes on past the ends, to -1 or to the number of items, and does not wrap round. */
	readonly isOpenEnded?: boolean;
	readonly onHighlight: (index: number) => void;
}

/** Labels and their values, in two columns. */
export function Menu({items, width, ...list}: MenuProps): ReactNode {
	const columns = columnsOf(items, width - 2);
	return (
		<List
			{...list}
			count={items.length}
			spaced={items.flatMap(({startsGroup}, row) => (startsGroup && row > 0 ? row : []))}
			lineAt={(row, isSelected) => {
				const item = itemAt(items, row);
				return (
					item.draw?.(isSelected, width - 2) ?? rowOf(item, isSelected, {...columns, value: width - 2 - columns.label})
				);
			}}
			onSelect={row => itemAt(items, row).choose()}
		/>
	);
}

interface Columns {
	readonly label: number;
	readonly value: number;
}

/** Room for the widest value that can be stepped to, so that the list stays put while one changes. */
const ADJUSTABLE_WIDTH = 20;

const widest = (widths: readonly number[]): number => widths.reduce((most, each) => Math.max(most, each), 0);

/** As wide as a menu needs to be, up to `most`. */
export function menuWidth(items: readonly MenuItem[], most: number): number {
	const {label, value} = columnsOf(items, most - 2);
	return Math.min(most, 2 + Math.max(label + value, widest(items.map(item => widthOf(item.label) + 1))));
}

function columnsOf(items: readonly MenuItem[], width: number): Columns {
	const paired = items.filter(item => item.value !== undefined && !item.draw);
	const label = widest(paired.map(item => widthOf(item.label))) + 1;
	const value = widest(
		paired.map(({value = '', valueWidth = widthOf(value), adjust}) =>
			Math.max(valueWidth + 5, adjust ? ADJUSTABLE_WIDTH : 0),
		),
	);
	const shared = Math.min(value, Math.max(width - label, Math.ceil(width / 2)));
	return {label: Math.min(label, width - shared), value: shared};
}

function rowOf({label, value, adjust}: MenuItem, isSelected: boolean, columns: Columns): Line {
	const tone = isSelected ? ({bold: true, color: 'accent'} as const) : {};
	if (value === undefined) return [{text: shorten(label, columns.label + columns.value), ...tone}];
	const line: Line = [{text: fit(label, columns.label), ...tone}, gap(1)];
	const text = shorten(value, columns.label + columns.value - lineWidth(line) - (adjust && isSelected ? 4 : 2));
	if (!isSelected) return [...line, gap(2), adjust ? {text} : muted(text)];
	return adjust ? [...line, muted('◄ '), {text, bold: true}, muted(' ►')] : [...line, gap(2), {text}];
}
