import {isDeepStrictEqual} from 'node:util';
import {Box, Text} from 'ink';
import {createContext, type ReactNode, useContext, useMemo, useState} from 'react';
import type {Translate} from '../../messages/translate.js';
import {directionOf, type Intent} from '../../settings/keymap.js';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {clamp, itemAt} from '../../utils/lists.js';
import {type Action, bindings} from '../keys/bindings.js';
import {Muted} from '../text/styled.js';
import {useTranslate} from '../text/translation.js';
import {type ItemProps, List, POINTER_WIDTH} from './list.js';

export interface MenuItem {
	/** Keeps the cursor on this item when the list changes. The label does, unless it can change or repeat. */
	readonly id?: string;
	readonly label: string;
	/** Follows the label, as far as there is room. */
	readonly note?: string | undefined;
	/** Whether the menu is made wide enough for the note, which must then never change. */
	readonly keepsNote?: boolean;
	readonly value?: string;
	/** The widest value that it can have, so that the list stays put while it changes. */
	readonly valueWidth?: number;
	/** All its values, for one that nobody should overlook. They stand side by side where there is room. */
	readonly options?: readonly string[];
	/** Fills the row in place of the label and the value. */
	readonly content?: (isSelected: boolean) => ReactNode;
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

/** Where a cursor was, to find it again in a list that has changed. */
interface Mark {
	readonly id: string;
	readonly idBefore: string | undefined;
	readonly index: number;
}

function markAt(items: readonly MenuItem[], index: number): Mark {
	const before = items[index - 1];
	return {id: idOf(itemAt(items, index)), idBefore: before && idOf(before), index};
}

/** The cursor goes with an item that moves. If that is gone or renamed, it goes to the one that has taken its place. */
function rowOf({id, idBefore, index}: Mark, items: readonly MenuItem[]): number {
	const ids = items.map(idOf);
	if (ids.includes(id)) return ids.indexOf(id);
	const hasBefore = idBefore !== undefined && ids.includes(idBefore);
	return Math.min(hasBefore ? ids.indexOf(idBefore) + 1 : index, items.length - 1);
}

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
	const [cursor, setCursor] = useState<Mark>({id: start ?? idOf(itemAt(items, 0)), idBefore: undefined, index: 0});
	const index = rowOf(cursor, items);
	const item = itemAt(items, index);
	const now = markAt(items, index);
	if (!isDeepStrictEqual(now, cursor)) setCursor(now);
	const {adjust} = item;
	return {
		index,
		item,
		moveTo: wanted => setCursor(markAt(items, clamp(wanted, 0, items.length - 1))),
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
	const {label, value} = columnsOf(items, width - POINTER_WIDTH);
	const columns = useMemo(() => ({label, value}), [label, value]);
	return (
		<Box width={width} flexShrink={0}>
			<ColumnsContext value={columns}>
				<List {...list} items={items} itemComponent={MenuRow} onSelect={item => item.choose()} />
			</ColumnsContext>
		</Box>
	);
}

const ColumnsContext = createContext<Columns>({label: 0, value: 0});

function MenuRow({item: {label, note, value, options, adjust, content}, isSelected}: ItemProps<MenuItem>): ReactNode {
	const columns = useContext(ColumnsContext);
	if (content) return content(isSelected);
	const room = options ? columns.label + columns.value - widthOfAll(options) : 0;
	const isSpread = options !== undefined && room > widthOf(label);
	return (
		<>
			<Box
				width={value === undefined ? undefined : isSpread ? Math.min(room, columns.label + 2) : columns.label + 1}
				flexShrink={value === undefined ? 1 : 0}
				paddingRight={1}
			>
				<Text bold={isSelected} color={isSelected ? palette.accent : undefined} wrap="truncate">
					{label}
				</Text>
			</Box>
			{note && (
				<Box flexGrow={1} flexBasis={0} paddingLeft={1}>
					<Muted wrap="truncate">{note}</Muted>
				</Box>
			)}
			{isSpread && <Options options={options} value={value} />}
			{value !== undefined && !isSpread && (
				<Stepper value={value} isAdjustable={adjust !== undefined} isSelected={isSelected} />
			)}
		</>
	);
}

const widthOfAll = (options: readonly string[]): number => widthOf(options.join('')) + 2 * options.length;

function Options({
	options,
	value,
}: {
	readonly options: readonly string[];
	readonly value: string | undefined;
}): ReactNode {
	return (
		<Text>{options.map(option => (option === value ? `[${option}]` : <Muted key={option}> {option} </Muted>))}</Text>
	);
}

/** A value, between arrows while Left and Right change it. */
export function Stepper({
	value,
	isAdjustable,
	isSelected,
}: {
	readonly value: string;
	readonly isAdjustable: boolean;
	readonly isSelected: boolean;
}): ReactNode {
	const hasArrows = isAdjustable && isSelected;
	return (
		<Box>
			<Box width={2} flexShrink={0}>
				{hasArrows && <Muted>◄</Muted>}
			</Box>
			<Text bold={hasArrows} color={isAdjustable || isSelected ? undefined : palette.muted} wrap="truncate">
				{value}
			</Text>
			{hasArrows && (
				<Box marginLeft={1} flexShrink={0}>
					<Muted>►</Muted>
				</Box>
			)}
		</Box>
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
	const {label, value} = columnsOf(items, most - POINTER_WIDTH);
	const widthOfRow = (item: MenuItem): number =>
		widthOf(item.keepsNote ? `${item.label} ${item.note}` : item.label) + 1;
	return Math.min(most, POINTER_WIDTH + Math.max(label + value, widest(items.map(widthOfRow))));
}

function columnsOf(items: readonly MenuItem[], width: number): Columns {
	const paired = items.filter(item => item.value !== undefined && !item.content);
	const label = widest(paired.map(item => widthOf(item.label))) + 1;
	const value = widest(
		paired.map(({value = '', options, valueWidth = options ? widthOfAll(options) - 3 : widthOf(value), adjust}) =>
			Math.max(valueWidth + 5, adjust ? ADJUSTABLE_WIDTH : 0),
		),
	);
	const shared = Math.min(value, Math.max(width - label, Math.ceil(width / 2)));
	return {label: Math.min(label, width - shared), value: shared};
}
