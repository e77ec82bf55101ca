import {Box} from 'ink';
import {memo, type ReactNode, useState, useSyncExternalStore} from 'react';
import {useTerminal} from '../terminal/context.js';
import {shorten, widthOf, wrapWithin} from '../terminal/text.js';
import {hintLine} from './hints.js';
import type {Action} from './keys.js';
import {useKeys} from './layer.js';
import {centred, type Line, Lines, lineWidth, muted, spread, type Tone} from './spans.js';
import {useTalk} from './surroundings.js';
import {STATUS_ROWS, useViewport} from './viewport.js';

export interface FrameProps {
	readonly title?: string;
	/** Beside the title, as many of these as fit. */
	readonly details?: readonly string[];
	/** At the top right. */
	readonly corner?: string;
	/** The row above the status. */
	readonly controls?: Line;
	/** What to do now; or finished lines. */
	readonly status?: string | readonly Line[];
	/** Takes the place of the status, and stands out. */
	readonly notice?: string;
	/** Stands out too, but leaves a row to the status if it can. */
	readonly news?: string;
	/** Somebody's words. They get one row, in a style of their own. */
	readonly said?: string | undefined;
	readonly actions: readonly Action[];
	/** Called for every key, before its action. */
	readonly onKey?: (key: string, isCharacter: boolean) => void;
	/** Whether letters are text here, and no shortcuts. */
	readonly isTyping?: boolean;
	readonly children?: ReactNode;
}

const LATIN_ONLY = "Shortcuts are Latin letters. Switch the keyboard's layout, or use the arrows.";

const never = (): (() => void) => () => {};

/** What every screen has: a header, a body, a status, and a line of hints made from the keys that it handles. */
export function Frame({
	title,
	details,
	corner,
	controls,
	status,
	notice,
	news,
	said,
	actions,
	onKey,
	isTyping,
	children,
}: FrameProps): ReactNode {
	const {columns, rows, ascii, guard} = useTerminal();
	const isGuarded = useSyncExternalStore(guard?.subscribe ?? never, guard?.isUp ?? (() => false));
	const talk = useTalk();
	const [isForeign, setIsForeign] = useState(false);
	const {width, height, margin, headroom} = useViewport();
	useKeys((key, isCharacter) => {
		onKey?.(key, isCharacter);
		const isLetter = isCharacter && !isTyping && /\p{L}/u.test(key);
		const isShortcut = actions.some(
			({binding}) => binding.keys.includes(key) || binding.keys.includes(key.toLowerCase()),
		);
		if (isLetter && talk) talk[isShortcut ? 'overhear' : 'open'](key);
		setIsForeign(isLetter && !talk && !/\p{Script=Latin}/u.test(key));
		// A capital that has no meaning of its own is a small letter with Caps Lock.
		for (const meant of isCharacter ? [key, key.toLowerCase()] : [key]) {
			const run = actions.find(action => action.run && action.binding.keys.includes(meant))?.run;
			if (run) return run(meant);
		}
	});

	return (
		<Box flexDirection="column" width={columns} height={rows} paddingX={margin}>
			<Box height={1 + headroom} flexShrink={0}>
				{title && <Header title={title} details={details?.join('\n') ?? ''} corner={corner ?? ''} width={width} />}
			</Box>
			<Box flexDirection="column" height={height} flexShrink={0}>
				{children}
			</Box>
			<Box height={1 + STATUS_ROWS} flexShrink={0}>
				<Lines
					lines={[controls ?? [], ...statusLines({status, notice: isForeign ? LATIN_ONLY : notice, news, said}, width)]}
				/>
			</Box>
			<Lines lines={[talk?.line ?? hintLine(actions, width, {ascii, isGuarded})]} />
		</Box>
	);
}

function statusLines(
	{status = [], notice, news, said}: Pick<FrameProps, 'status' | 'notice' | 'news' | 'said'>,
	width: number,
): Line[] {
	const linesOf = (sentences: string, rows: number, tone?: Tone): Line[] =>
		wrapWithin(sentences, width, rows).map(text => centred([{text, ...tone}], width));
	const told = [notice, news].flatMap(text => (text ? linesOf(text, STATUS_ROWS, {color: 'accent', bold: true}) : []));
	if (said) told.push(centred([{text: shorten(`› ${said}`, width), color: 'sky'}], width));
	const rows = STATUS_ROWS - told.length;
	// Finished lines are what the keys act on, so nothing but a notice for this player takes their place.
	if (notice === undefined && typeof status !== 'string' && status.length > rows) return [...status];
	if (notice !== undefined || rows <= 0) return told.slice(0, STATUS_ROWS);
	return [...told, ...(typeof status === 'string' ? linesOf(status, rows) : status)];
}

interface HeaderProps {
	readonly title: string;
	/** One to a line, so that equal lists are equal props. */
	readonly details: string;
	readonly corner: string;
	readonly width: number;
}

const Header = memo(function Header({title, details, corner, width}: HeaderProps): ReactNode {
	const badge: Line = [{text: ` ${shorten(title, width - 2)} `, inverse: true, bold: true}];
	const right = shorten(corner, width - lineWidth(badge) - 1);
	const room = width - lineWidth(badge) - widthOf(right) - 2;
	const parts = details.split('\n');
	while (parts.length > 1 && widthOf(parts.join(' · ')) > room) parts.pop();
	const middle = room > 0 ? ` ${shorten(parts.join(' · '), room)}` : '';
	return <Lines lines={[spread([...badge, {text: middle}], [muted(right)], width)]} />;
});
