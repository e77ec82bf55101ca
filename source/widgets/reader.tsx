import {Box} from 'ink';
import {type ReactNode, useContext, useState} from 'react';
import type {Translate} from '../messages/translate.js';
import {fit, wrap} from '../terminal/text.js';
import {widthOf} from '../terminal/width.js';
import {clamp} from '../utils/lists.js';
import {Frame} from './frame.js';
import {type Action, type Binding, bindings} from './keys/bindings.js';
import {directionOf} from './keys/keymap.js';
import {useGuard} from './keys/use-guard.js';
import {useScreens} from './screens.js';
import {gap, type Line, Lines, lineWidth, muted, strong} from './spans.js';
import {type Section, SurroundingsContext} from './surroundings.js';
import {useTranslate} from './translation.js';
import {useViewport} from './viewport.js';

interface ReaderProps {
	readonly title: string;
	readonly sections: readonly Section[];
	/** Whether it appears by itself, so that a key meant for something else must not close it. */
	readonly isUnasked?: boolean;
}

/** Longer lines are tiring to read. */
const MAX_WIDTH = 90;

export function useTextWidth(): number {
	return Math.min(useViewport().width, MAX_WIDTH);
}

/** A text to push, and to scroll through. */
export function Reader({title, sections, isUnasked = false}: ReaderProps): ReactNode {
	const width = useTextWidth();
	const t = useTranslate();
	useGuard(isUnasked);
	return <Scroller title={title} lines={sections.flatMap(section => [[], ...layOut(section, width, t)]).slice(1)} />;
}

interface ScrollerProps {
	readonly title: string;
	readonly lines: readonly Line[];
	/** If so, it stays at the end as lines are added, until it is scrolled back. */
	readonly startsAtEnd?: boolean;
	/** The key that opened it, which closes it again. */
	readonly closeKey?: Binding;
}

export function Scroller({title, lines, startsAtEnd, closeKey = bindings.help}: ScrollerProps): ReactNode {
	const viewport = useViewport();
	const width = useTextWidth();
	const t = useTranslate();
	const {pop: onClose} = useScreens();
	const {quit, askToQuit} = useContext(SurroundingsContext);
	const last = Math.max(0, lines.length - viewport.height);
	const [wanted, setWanted] = useState(startsAtEnd ? Number.POSITIVE_INFINITY : 0);
	const first = Math.min(wanted, last);
	const scrollBy = (rows: number): void =>
		setWanted(startsAtEnd && first + rows >= last ? Number.POSITIVE_INFINITY : clamp(first + rows, 0, last));
	const actions: Action[] = [
		{binding: bindings.upDown, hint: last > 0 && t('hint.scroll'), run: intent => scrollBy(directionOf(intent).y)},
		{binding: bindings.page, run: intent => scrollBy(intent === 'pageUp' ? -viewport.height : viewport.height)},
		{binding: bindings.ends, run: intent => scrollBy(intent === 'first' ? -last : last)},
		{binding: bindings.choose, hint: t('hint.close'), run: onClose},
		{binding: bindings.back, hint: t('hint.back'), run: onClose},
		{binding: closeKey, run: onClose},
		{binding: bindings.quit, hint: t('hint.quit'), run: askToQuit ?? quit},
	];
	const beyond = [
		first > 0 && startsAtEnd && `▲ ${t('reader.earlier', {count: first})}`,
		first < last && `▼ ${t('reader.more', {count: last - first})}`,
	];
	const more = [[muted(beyond.filter(Boolean).join('  '))]];
	// A short text sits in the middle, unless it grows, which would move its lines.
	const isCentred = !startsAtEnd && last === 0;
	const above = isCentred ? Math.floor((viewport.height - lines.length) / 2) : 0;
	return (
		<Frame title={title} status={more} actions={actions}>
			<Box width={isCentred ? Math.max(0, ...lines.map(lineWidth)) : width} alignSelf="center" paddingTop={above}>
				<Lines lines={lines.slice(first, first + viewport.height)} />
			</Box>
		</Frame>
	);
}

function layOut({heading, paragraphs = [], terms = []}: Section, width: number, t: Translate): Line[] {
	const indent = Math.max(0, ...terms.map(([term]) => widthOf(term))) + 2;
	return [
		...wrap(t(heading), width).map((text): Line => [{text, color: 'accent', bold: true}]),
		...paragraphs.flatMap(paragraph =>
			wrap(t(paragraph), width - 2).map((text, row): Line => [muted(row === 0 ? '• ' : '  '), {text}]),
		),
		...terms.flatMap(([term, meaning]) =>
			wrap(t(meaning), width - indent).map(
				(text, row): Line => [row === 0 ? strong(fit(term, indent)) : gap(indent), {text}],
			),
		),
	];
}
