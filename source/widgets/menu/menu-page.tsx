import {Box} from 'ink';
import type {ReactNode} from 'react';
import {wrapWithin} from '../../terminal/text.js';
import {type Action, bindings} from '../keys/bindings.js';
import {Page, type PageProps} from '../page.js';
import {centred, type Line, Lines} from '../spans.js';
import {useTranslate} from '../translation.js';
import {useViewport} from '../viewport.js';
import {Menu, type MenuItem, menuWidth, useMenuCursor} from './menu.js';

interface MenuPageProps extends Omit<PageProps, 'actions' | 'children'> {
	readonly items: readonly MenuItem[];
	/** The id or label of the item that the cursor starts on. */
	readonly start?: string | undefined;
	/** Centred above the list: sentences, a line each, or finished lines. */
	readonly heading?: string | readonly Line[] | undefined;
	readonly actions?: readonly Action[];
	readonly onBack?: () => void;
}

/** For rows that draw themselves. */
const DRAWN_WIDTH = 48;

/** A page that is one list, with a line about the item under the cursor. */
export function MenuPage({items, start, heading, actions = [], onBack, ...frame}: MenuPageProps): ReactNode {
	const t = useTranslate();
	const viewport = useViewport();
	const {index, item, moveTo, actions: itemActions} = useMenuCursor(items, start);
	const above = typeof heading === 'string' ? headingLinesOf(heading, viewport.width) : heading;
	const headingLines = above ? [...above.map(line => centred(line, viewport.width)), []] : [];
	const height = viewport.height - headingLines.length;
	const width = items.some(({draw}) => draw) ? Math.min(DRAWN_WIDTH, viewport.width) : menuWidth(items, viewport.width);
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
			<Box flexDirection="column" flexGrow={1} justifyContent="center">
				<Lines lines={headingLines} />
				<Box width={width} alignSelf="center">
					<Menu items={items} index={index} width={width} height={height} onHighlight={moveTo} />
				</Box>
			</Box>
		</Page>
	);
}

function headingLinesOf(heading: string, width: number): Line[] {
	return heading.split('\n').flatMap(part => wrapWithin(part, width, 3).map(text => [{text, bold: true}]));
}
