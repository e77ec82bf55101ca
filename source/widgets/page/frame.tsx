import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {intentOf, type KeyName} from '../../settings/keymap.js';
import {useTerminal} from '../../terminal/context.js';
import {palette} from '../../terminal/palette.js';
import type {Action} from '../keys/bindings.js';
import {intentsOf, reachableActions} from '../keys/bindings.js';
import {useKeymap} from '../keys/use-keymap.js';
import {useCharacters, useKeys} from '../keys/use-keys.js';
import {useTranslate} from '../text/translation.js';
import {type FootProps, PageFoot, TableFoot} from './foot.js';
import {Header} from './header.js';
import {HintLine} from './hint-line.js';
import {useTalk} from './surroundings.js';
import {type PageKind, useViewport, WIDE_FOOT} from './viewport.js';

export interface FrameProps extends FootProps {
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
	...givenFoot
}: FrameProps): ReactNode {
	const {columns, rows} = useTerminal();
	const talk = useTalk();
	const t = useTranslate();
	const keymap = useKeymap();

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

	const foot = isForeign ? {...givenFoot, notice: t('frame.latinOnly')} : givenFoot;
	const isTable = kind === 'table';

	return (
		<Box flexDirection="column" width={columns} height={rows} paddingX={margin}>
			{title && (
				<Header
					title={title}
					details={details?.join('\n') ?? ''}
					corner={corner}
					news={isTable ? foot.news : undefined}
					// The story at the side has the talk.
					said={isTable && viewport.side === 0 ? foot.said : undefined}
				/>
			)}
			<Box marginTop={headroom + (title ? 0 : 1)} height={height} flexShrink={0}>
				<Box flexDirection="column" width={viewport.width} flexShrink={0}>
					{children}
				</Box>
				{viewport.side > 0 && side && <SidePanel width={viewport.side}>{side(viewport.side - 3, height)}</SidePanel>}
			</Box>
			<Box flexDirection="column" height={viewport.foot + 1} flexShrink={0} overflow="hidden">
				<Box flexDirection="column" flexShrink={talk?.line ? 1 : 0} overflow="hidden">
					{isTable ? <TableFoot {...foot} rows={viewport.foot} isWide={width >= WIDE_FOOT} /> : <PageFoot {...foot} />}
				</Box>
				{talk?.line ?? <HintLine actions={actions} width={width} />}
			</Box>
		</Box>
	);
}

function SidePanel({width, children}: {readonly width: number; readonly children: ReactNode}): ReactNode {
	return (
		<Box
			width={width - 1}
			marginLeft={1}
			paddingLeft={1}
			flexShrink={0}
			flexDirection="column"
			borderStyle="single"
			borderColor={palette.line}
			borderTop={false}
			borderRight={false}
			borderBottom={false}
		>
			{children}
		</Box>
	);
}
