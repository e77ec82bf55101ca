import {Box, Text} from 'ink';
import SelectInput from 'ink-select-input';
import type {ComponentType} from 'react';
import {createContext, type ReactNode, useContext, useMemo, useRef} from 'react';
import {directionOf, intentOf} from '../../settings/keymap.js';
import {Focus} from '../../terminal/caret.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {palette} from '../../terminal/palette.js';
import {clamp, itemAt, range, wrapIndex} from '../../utils/lists.js';
import {useKeymap} from '../keys/use-keymap.js';
import {useCharacters, useKeys} from '../keys/use-keys.js';
import {useHasKeys} from '../page/layer.js';
import {Place} from '../place.js';
import {Muted} from '../text/styled.js';

export interface ListItem {
	readonly label: string;
	/** Has a blank row above it, if the whole list still fits. */
	readonly startsGroup?: boolean;
}

export interface ItemProps<Item> {
	readonly item: Item;
	readonly isSelected: boolean;
}

interface ListProps<Item extends ListItem> {
	readonly items: readonly Item[];
	/** `undefined` while the cursor is in another list. */
	readonly index: number | undefined;
	/** The most rows that it takes. */
	readonly height: number;
	/** One row, to follow the pointer. */
	readonly itemComponent: ComponentType<ItemProps<Item>>;
	/** Whether the cursor goes on past the ends, to -1 or to the number of items, and does not wrap round. */
	readonly isOpenEnded?: boolean;
	readonly onHighlight: (index: number) => void;
	readonly onSelect: (item: Item) => void;
}

export const POINTER_WIDTH = 2;

const CursorContext = createContext({hasCursor: true, hasKeys: true});

/** A select input whose cursor belongs to the caller, and which scrolls where the library's would rotate. */
export function List<Item extends ListItem>({
	items,
	index: cursor,
	height,
	itemComponent,
	isOpenEnded,
	onHighlight,
	onSelect,
}: ListProps<Item>): ReactNode {
	const hasKeys = useHasKeys() && cursor !== undefined;
	const [index, count] = [cursor ?? 0, items.length];
	const rowFor = (row: number): number => (isOpenEnded ? row : wrapIndex(row, count));
	useLetterKeys(hasKeys, step => onHighlight(rowFor(index + step)));

	const scroll = useRef(0);
	// One row of context on each side of the cursor leaves the edges free for the arrows.
	scroll.current = clamp(clamp(scroll.current, index - height + 2, index - 1), 0, Math.max(0, count - height));
	const [first, last] = [scroll.current, Math.min(count, scroll.current + height) - 1];
	// The library gets the rows that show, and one out of sight on each side for the cursor to move on to.
	const margin = count > height || isOpenEnded ? 1 : 0;
	const rows = range(first - margin, last + margin).map(rowFor);
	const gaps = items.filter(({startsGroup}, row) => startsGroup && row > 0).length;
	const isSpaced = count + gaps <= height;

	// The library cannot be told to move its cursor, so it starts afresh when the rows or the cursor change from outside.
	const known = useRef({index: cursor, starts: 0});
	if (known.current.index !== cursor) known.current = {index: cursor, starts: known.current.starts + 1};
	const state = useMemo(() => ({hasCursor: cursor !== undefined, hasKeys}), [cursor === undefined, hasKeys]);

	return (
		<Box flexDirection="column" flexGrow={1} height={isSpaced ? count + gaps : last - first + 1} overflow="hidden">
			<Box flexDirection="column" flexShrink={0} marginTop={-margin}>
				<CursorContext value={state}>
					<SelectInput
						key={`${known.current.starts} ${first} ${last} ${margin} ${count}`}
						items={rows.map((row, place) => ({
							key: `${place}`,
							label: items[row]?.label ?? '',
							value: row,
							item: items[row],
							itemComponent,
							endsGroup: isSpaced && place >= margin && items[row + 1]?.startsGroup === true,
						}))}
						initialIndex={index - first + margin}
						isFocused={hasKeys}
						indicatorComponent={Pointer}
						itemComponent={Row}
						onHighlight={({value}) => {
							known.current.index = value;
							onHighlight(value);
						}}
						onSelect={({value}) => onSelect(itemAt(items, value))}
					/>
				</CursorContext>
			</Box>
			{first > 0 && cursor !== first && (
				<Place x={0} y={0}>
					<Muted>▲</Muted>
				</Place>
			)}
			{last < count - 1 && cursor !== last && (
				<Place x={0} y={last - first}>
					<Muted>▼</Muted>
				</Place>
			)}
		</Box>
	);
}

/** The library takes j, k and the digits for itself. They are kept from it, so that letters follow the keymap. */
function useLetterKeys(hasKeys: boolean, onStep: (step: number) => void): void {
	const keyboard = useKeyboard();
	const keymap = useKeymap();
	useCharacters(character => {
		const isLibrarys = hasKeys && /[jk1-9]/.test(character);
		if (isLibrarys) keyboard.redirect(character);
		return isLibrarys;
	});
	useKeys((key, isCharacter) => {
		const intent = hasKeys && isCharacter ? intentOf(keymap, key, ['up', 'down']) : undefined;
		if (intent) onStep(directionOf(intent).y);
	});
}

function Pointer({isSelected}: {readonly isSelected?: boolean}): ReactNode {
	const {hasCursor, hasKeys} = useContext(CursorContext);
	return (
		<Box width={POINTER_WIDTH} height={1} flexShrink={0}>
			{isSelected && hasCursor && <Text color={palette.accent}>►</Text>}
			{isSelected && hasKeys && <Focus column={POINTER_WIDTH} />}
		</Box>
	);
}

/** The library passes on whatever its items have, although its types promise only the label. */
interface RowProps extends Partial<ItemProps<ListItem>> {
	readonly label: string;
	readonly itemComponent?: ComponentType<ItemProps<ListItem>>;
	readonly endsGroup?: boolean;
}

function Row({item, isSelected = false, itemComponent: Item, endsGroup}: RowProps): ReactNode {
	const {hasCursor} = useContext(CursorContext);
	return (
		<Box height={1} flexGrow={1} flexBasis={0} marginBottom={endsGroup ? 1 : 0}>
			{item && Item && <Item item={item} isSelected={isSelected && hasCursor} />}
		</Box>
	);
}
