import SelectInput from 'ink-select-input';
import {createContext, type ReactNode, useContext, useRef} from 'react';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {clamp, range, wrapIndex} from '../../utils/lists.js';
import {directionOf, intentOf, useKeymap} from '../keys/keymap.js';
import {useCharacters, useKeys} from '../keys/use-keys.js';
import {useHasKeys} from '../layer.js';
import {type Line, Lines, muted} from '../spans.js';

interface ListProps {
	readonly count: number;
	/** `undefined` while the cursor is in another list. */
	readonly index: number | undefined;
	readonly height: number;
	/** The rows to put a blank line above, if the whole list still fits. */
	readonly spaced?: readonly number[];
	/** One row, to follow the two cells of the cursor. */
	readonly lineAt: (index: number, isSelected: boolean) => Line;
	/** Whether the cursor goes on past the ends, to -1 or to `count`, and does not wrap round. */
	readonly isOpenEnded?: boolean;
	readonly onHighlight: (index: number) => void;
	readonly onSelect: (index: number) => void;
}

const RowContext = createContext<(index: number) => Line[]>(() => []);

/** A select input whose cursor belongs to the caller, and which scrolls where the library's would rotate. */
export function List({
	count,
	index: cursor,
	height,
	spaced = [],
	lineAt,
	isOpenEnded,
	onHighlight,
	onSelect,
}: ListProps): ReactNode {
	const isFocused = useHasKeys() && cursor !== undefined;
	const index = cursor ?? 0;
	const rowFor = (row: number): number => (isOpenEnded ? row : wrapIndex(row, count));
	const keyboard = useKeyboard();
	const keymap = useKeymap();
	// The library has shortcuts of its own, which are not in the keymap.
	useCharacters(character => {
		const isLibrarys = isFocused && /[jk1-9]/.test(character);
		if (isLibrarys) keyboard.redirect(character);
		return isLibrarys;
	});
	useKeys((key, isCharacter) => {
		const intent = isFocused ? intentOf(keymap, key, ['choose', 'up', 'down']) : undefined;
		if (intent === 'choose') onSelect(index);
		// The arrows are the library's.
		else if (intent && isCharacter) onHighlight(rowFor(index + directionOf(intent).y));
	});

	const scroll = useRef(0);
	// One row of context on each side of the cursor leaves the edges free for the arrows.
	scroll.current = clamp(clamp(scroll.current, index - height + 2, index - 1), 0, Math.max(0, count - height));
	const first = scroll.current;
	const last = Math.min(count, first + height) - 1;

	// The library renders every item for every key, so a long list gives it the visible rows and one on each side.
	const rows = count <= height + 2 && !isOpenEnded ? range(0, count - 1) : range(first - 1, last + 1).map(rowFor);

	// It cannot be told to move its cursor, so it starts afresh when the rows or the cursor change from outside.
	const known = useRef({index: cursor, starts: 0});
	if (known.current.index !== cursor) known.current = {index: cursor, starts: known.current.starts + 1};

	const rowAt = (row: number): Line[] => {
		if (row < first || row > last) return [];
		const more = row === first && first > 0 ? '▲' : row === last && last < count - 1 ? '▼' : ' ';
		const line: Line = [
			row === cursor ? {text: '► ', color: 'accent'} : muted(`${more} `),
			{text: '', isFocus: row === cursor},
			...lineAt(row, row === cursor),
		];
		return spaced.includes(row) && count + spaced.length <= height ? [[], line] : [line];
	};
	return (
		<RowContext value={rowAt}>
			<SelectInput
				key={`${known.current.starts} ${rows[0]} ${rows.length} ${count}`}
				items={rows.map(row => ({label: String(row), value: row}))}
				initialIndex={rows.indexOf(index)}
				isFocused={isFocused}
				indicatorComponent={NoIndicator}
				itemComponent={Row}
				onHighlight={({value}) => {
					known.current.index = value;
					onHighlight(value);
				}}
			/>
		</RowContext>
	);
}

function NoIndicator(): ReactNode {
	return null;
}

function Row({label}: {readonly label: string}): ReactNode {
	return <Lines lines={useContext(RowContext)(Number(label))} />;
}
