import {Box} from 'ink';
import type {ReactNode} from 'react';
import {widthOf} from '../../terminal/width.js';
import {type Action, bindings} from '../keys/bindings.js';
import {Page, type PageProps} from '../page/page.js';
import {useViewport} from '../page/viewport.js';
import {Sentences} from '../text/fitting.js';
import {useTranslate} from '../text/translation.js';
import {Menu, type MenuItem, menuWidth, useMenuCursor} from './menu.js';

export interface MenuPageProps extends Omit<PageProps, 'actions' | 'children'> {
	readonly items: readonly MenuItem[];
	/** The id or label of the item that the cursor starts on. */
	readonly start?: string | undefined;
	/** Centred above the list. A string is sentences, in which a line break stays one. */
	readonly heading?: ReactNode;
	/** What a heading that is no string takes, so that the list knows its room. */
	readonly headingRows?: number;
	/** To the left of the list, and the columns that it takes. */
	readonly beside?: ReactNode;
	readonly besideWidth?: number;
	readonly isBesideOnRight?: boolean;
	/** For a page without a header: how many of the rows above it it may use. */
	readonly overhang?: number;
	/** The most that rows which draw themselves have a use for. */
	readonly drawnWidth?: number;
	readonly actions?: readonly Action[];
	readonly onBack?: () => void;
}

const BESIDE_GAP = 4;

/** A page that is one list, with a line about the item under the cursor. */
export function MenuPage({
	items,
	start,
	heading,
	headingRows,
	beside,
	besideWidth = 0,
	isBesideOnRight,
	overhang = 0,
	drawnWidth = 48,
	actions = [],
	onBack,
	...frame
}: MenuPageProps): ReactNode {
	const t = useTranslate();
	const viewport = useViewport();
	const {index, item, moveTo, actions: itemActions} = useMenuCursor(items, start);
	const above = typeof heading === 'string' ? rowsNeeded(heading, viewport.width) : (headingRows ?? 0);
	const height = viewport.height + overhang - (heading ? above + 1 : 0);
	const room = viewport.width - (beside ? besideWidth + BESIDE_GAP : 0);
	const width = items.some(({content}) => content) ? Math.min(drawnWidth, room) : menuWidth(items, room);

	return (
		<Page
			status={item.explanation}
			{...frame}
			actions={[
				{binding: bindings.upDown, hint: items.length > 1 && t('hint.move')},
				...itemActions,
				...actions,
				{binding: bindings.page, run: intent => moveTo(index + (intent === 'pageUp' ? -height : height))},
				{binding: bindings.ends, run: intent => moveTo(intent === 'first' ? 0 : items.length)},
				...(onBack ? [{binding: bindings.back, hint: t('hint.back'), run: onBack}] : []),
			]}
		>
			<Box
				flexDirection="column"
				height={viewport.height + overhang}
				marginTop={-overhang}
				flexShrink={0}
				justifyContent="center"
			>
				<Box flexDirection="column" rowGap={1}>
					{typeof heading === 'string' ? (
						<Heading text={heading} />
					) : (
						heading && (
							<Box justifyContent="center" flexShrink={0}>
								{heading}
							</Box>
						)
					)}
					<Box
						flexDirection={isBesideOnRight ? 'row-reverse' : 'row'}
						justifyContent="center"
						alignItems="center"
						columnGap={BESIDE_GAP}
						flexShrink={0}
					>
						{beside}
						<Menu items={items} index={index} width={width} height={height} onHighlight={moveTo} />
					</Box>
				</Box>
			</Box>
		</Page>
	);
}

function Heading({text}: {readonly text: string}): ReactNode {
	return (
		<Box flexDirection="column" overflow="hidden">
			{text.split('\n').map(line => (
				<Sentences key={line} text={line} isCentred bold />
			))}
		</Box>
	);
}

/** Roughly. If the heading takes more, its end gives way to the list. */
function rowsNeeded(heading: string, width: number): number {
	return heading.split('\n').reduce((rows, line) => rows + Math.min(3, Math.ceil(widthOf(line) / width)), 0);
}
