import {Box} from 'ink';
import {memo, type ReactNode, useState, useSyncExternalStore} from 'react';
import {Caret} from '../terminal/caret.js';
import {useTerminal} from '../terminal/context.js';
import {palette} from '../terminal/palette.js';
import {shorten} from '../terminal/text.js';
import {widthOf} from '../terminal/width.js';
import {range} from '../utils/lists.js';
import {type Foot, newsLine, pageFoot, tableFoot} from './foot.js';
import type {Action} from './keys/bindings.js';
import {intentsOf, reachableActions} from './keys/bindings.js';
import {hintLine} from './keys/hints.js';
import {intentOf, type KeyName, useKeymap} from './keys/keymap.js';
import {useCharacters, useKeys} from './keys/use-keys.js';
import {useIsShown} from './layer.js';
import {Place} from './place.js';
import {type Line, Lines, lineWidth, muted, spread} from './spans.js';
import {useTalk} from './surroundings.js';
import {caretColumn} from './text-field/field.js';
import {useTranslate} from './translation.js';
import {type PageKind, useViewport} from './viewport.js';

export interface FrameProps extends Foot {
	readonly kind?: PageKind;
	readonly title?: string;
	/** Beside the title, as many of these as fit. */
	readonly details?: readonly string[];
	/** At the top right. */
	readonly corner?: string | undefined;
	/** What a wide window shows beside a table. */
	readonly side?: ((width: number, height: number) => ReactNode) | undefined;
	readonly actions: readonly Action[];
	/** Called for every key, before its action. */
	readonly onKey?: (key: string, isCharacter: boolean) => void;
	/** Whether letters are text here, and no shortcuts. */
	readonly isTyping?: boolean;
	readonly children?: ReactNode;
}

const LEAD = {from: 70, widest: 'Round 100'.length};

const never = (): (() => void) => () => {};

/** What every screen has: a header, a body, a status, and a line of hints made from the keys that it handles. */
export function Frame({
	kind = 'page',
	title,
	details,
	corner,
	side,
	actions: allActions,
	onKey,
	isTyping,
	children,
	...said
}: FrameProps): ReactNode {
	const {columns, rows, ascii, guard} = useTerminal();
	const isGuarded = useSyncExternalStore(guard?.subscribe ?? never, guard?.isUp ?? (() => false));
	const talk = useTalk();
	const t = useTranslate();
	const keymap = useKeymap();
	const isShown = useIsShown();
	const [isForeign, setIsForeign] = useState(false);
	const viewport = useViewport(kind);
	const {height, margin, headroom} = viewport;
	const width = viewport.width + viewport.side;
	const isTalkFirst = talk?.takesCharacters === true && !isTyping;
	const actions = reachableActions(allActions, keymap);

	/** Returns whether any action has that key. */
	function act(key: KeyName): boolean {
		const runnable = actions.filter(({run}) => run);
		const intent = intentOf(
			keymap,
			key,
			runnable.flatMap(({binding}) => intentsOf(binding)),
		);
		const run = intent && runnable.find(({binding}) => intentsOf(binding).includes(intent))?.run;
		if (run) run(intent);
		return intent !== undefined;
	}

	// Among friends a space may be a call, which no guard must delay. A line that is open but empty would drop it anyway.
	useCharacters(character => {
		if (character !== ' ' || !isTalkFirst || !talk.isEmpty) return false;
		onKey?.(character, true);
		act(character);
		return true;
	});
	useKeys((key, isCharacter) => {
		onKey?.(key, isCharacter);
		const isUnused = !act(key) && isCharacter && !isTyping;
		if (isUnused && isTalkFirst && key.trim() !== '') talk.open(key);
		setIsForeign(isUnused && !isTalkFirst && /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key));
	});

	const foot = isForeign ? {...said, notice: t('frame.latinOnly')} : said;
	const footLines = kind === 'table' ? tableFoot(foot, width, viewport.foot) : pageFoot(foot, width);
	const last = talk?.line ?? footLines[viewport.foot] ?? hintLine(actions, width, {keymap, t, ascii, isGuarded});
	// The story at the side has all of the news, but for a countdown.
	const room = width - widthOf(title ?? '') - 4 - widthOf(leadOf(details ?? [], width));
	const news = kind === 'table' ? newsLine(viewport.side ? {news: foot.news} : foot, room) : undefined;
	return (
		<Box flexDirection="column" width={columns} height={rows} paddingX={margin}>
			{title && (
				<Header title={title} details={details?.join('\n') ?? ''} corner={corner ?? ''} news={news} width={width} />
			)}
			<Box
				flexDirection="column"
				marginTop={headroom + (title ? 0 : 1)}
				width={viewport.width}
				height={height}
				flexShrink={0}
			>
				{children}
			</Box>
			{viewport.side > 0 && side && (
				<Place
					x={viewport.width + 1}
					y={1 + headroom}
					paddingLeft={1}
					width={viewport.side - 1}
					height={height}
					flexDirection="column"
					borderStyle="single"
					borderColor={palette.line}
					borderTop={false}
					borderRight={false}
					borderBottom={false}
				>
					{side(viewport.side - 3, height)}
				</Place>
			)}
			<Lines lines={range(0, viewport.foot - 1).map(row => footLines[row] ?? [])} />
			<Box>
				<Lines lines={[last]} />
				{talk?.line && isShown && <Caret column={caretColumn(talk.line)} />}
			</Box>
		</Box>
	);
}

/** What stays in front of the news: the brief details, such as "Game 2", unless the window is narrow. */
function leadOf(details: readonly string[], width: number): string {
	const brief = width < LEAD.from ? [] : details.filter(detail => detail !== '' && widthOf(detail) <= LEAD.widest);
	return brief.length > 0 ? `${brief.join(' · ')}  ` : '';
}

interface HeaderProps {
	readonly title: string;
	/** One to a line, so that equal lists are equal props. */
	readonly details: string;
	readonly corner: string;
	/** It leaves room for the brief details. The others get what room is left. */
	readonly news: Line | undefined;
	readonly width: number;
}

const Header = memo(function Header({title, details, corner, news, width}: HeaderProps): ReactNode {
	const badge: Line = [{text: ` ${shorten(title, width - 2)} `, inverse: true, bold: true}];
	const parts = details.split('\n');
	const lead = leadOf(parts, width);
	const free = width - lineWidth([...badge, ...(news ?? [])]) - 1;
	const right = news && widthOf(lead + corner) >= free ? '' : shorten(corner, free);
	const room = free - widthOf(right) - 1;
	while (parts.length > 1 && widthOf(parts.join(' · ')) > room) parts.pop();
	const told = parts.join(' · ');
	const middle = news
		? [{text: told && widthOf(told) < room ? `${told}  ` : lead}, ...news]
		: [{text: room > 0 ? shorten(told, room) : ''}];
	return <Lines lines={[spread([...badge, {text: ' '}, ...middle], [muted(right)], width)]} />;
});
