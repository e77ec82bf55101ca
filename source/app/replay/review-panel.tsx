import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Message, msg, sentences} from '../../messages/message.js';
import {type Blunder, chanceAt, type Findings, percent, summarizeReview} from '../../review/findings.js';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {clamp} from '../../utils/lists.js';
import {Muted} from '../../widgets/text/styled.js';
import {Translated} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {Graph} from './graph.js';
import {ProgressBar} from './progress-bar.js';

export interface Reviewed {
	readonly findings: Findings;
	/** The moves made so far, and the mistake that comes next, if one does. */
	readonly length: number;
	readonly blunder: Blunder | undefined;
	/** Whether that mistake's better move is still to be found. */
	readonly isAsking: boolean;
	readonly name: string;
	readonly spell: (move: string) => Message;
}

interface ReviewPanelProps extends Reviewed {
	readonly width: number;
	readonly height: number;
}

const GRAPH_ROWS = {least: 2, most: 11};

/** What a heading, the marks, a mistake and its reason usually take. */
const TEXT_ROWS = 14;

/** Room for the list of mistakes as well as the one at hand. */
const TALL = 33;
/** The columns that wrapping usually leaves unused at the end of a row. */
const RAGGED = 3;
const LIST_WIDTH = 40;

export function dropOf({chance, mistake}: Blunder): Message {
	return msg('review.drop', {before: percent(mistake.chance), after: percent(chance)});
}

/** The graph, and under it the mistake at hand or else a list of them all. */
export function ReviewPanel({width, height, ...reviewed}: ReviewPanelProps): ReactNode {
	const {findings, length, blunder, name} = reviewed;
	const t = useTranslate();
	const gap = height >= 16 ? 1 : 0;
	const heading = findings.hasSecrets ? msg('review.roundChance', {name}) : msg('review.gameChance', {name});
	const rowsOf = (message: Message): number => Math.ceil(widthOf(t(message)) / (width - RAGGED));
	// The graph keeps its size from move to move, unless a long reason needs the rows.
	const usual = gap ? Math.max(4, height - TEXT_ROWS) : 4;
	const lesson = blunder && lessonOf(blunder, reviewed);
	const words = lesson ? [heading, ...Object.values(lesson)] : [];
	const spare = words.reduce((rows, message) => rows - rowsOf(message), height - 1 - 3 * gap);
	const rows = clamp(Math.min(usual, spare), GRAPH_ROWS.least, GRAPH_ROWS.most);
	return (
		<Box flexDirection="column" width={width} height={height} overflow="hidden">
			<Box flexDirection="column" flexShrink={0} rowGap={gap}>
				<Translated message={heading} color={palette.muted} />
				<Graph findings={findings} width={width} height={rows} cursor={blunder?.number ?? length} />
				{lesson && <Lesson {...lesson} gap={gap} />}
				{(!blunder || height >= TALL) && <Overview {...reviewed} width={width} hasChance={!blunder && gap > 0} />}
			</Box>
		</Box>
	);
}

type LessonText = Readonly<Record<'title' | 'chosen' | 'better' | 'reason', Message>>;

function lessonOf(blunder: Blunder, {name, spell, isAsking}: Reviewed): LessonText {
	const {verdict, better} = blunder.mistake;
	return {
		title: msg('review.move', {number: blunder.number, drop: dropOf(blunder)}),
		chosen: msg('review.chose', {name, move: spell(blunder.move), verdict}),
		better: isAsking ? msg('review.ask') : msg('review.better', {move: spell(better.move)}),
		reason: isAsking ? sentences() : better.reason,
	};
}

function Lesson({title, chosen, better, reason, gap}: LessonText & {readonly gap: number}): ReactNode {
	return (
		<Box flexDirection="column">
			<Translated message={title} bold />
			<Translated message={chosen} />
			<Box flexDirection="column" marginTop={gap}>
				<Translated message={better} bold color={palette.leaf} />
				<Translated message={reason} />
			</Box>
		</Box>
	);
}

function Overview({
	width,
	hasChance,
	...reviewed
}: Reviewed & {readonly width: number; readonly hasChance: boolean}): ReactNode {
	const {findings, length, blunder, name, spell} = reviewed;
	const {progress, blunders, first, last, hasSecrets} = findings;
	const t = useTranslate();
	const chance = hasChance && progress === 1 ? chanceAt(findings, length) : undefined;
	return (
		<Box flexDirection="column">
			{chance !== undefined && <Text bold>{t('review.here', {chance: percent(chance)})}</Text>}
			{progress === 1 ? (
				<Translated message={summarizeReview(findings, name)} />
			) : (
				<Working progress={progress} width={width} />
			)}
			{blunders.map(each => (
				<Box key={each.number} width={Math.min(width, LIST_WIDTH)} columnGap={1}>
					<Text bold color={each === blunder ? palette.accent : palette.coral}>
						{each === blunder ? '▲' : '?'}
					</Text>
					<Box width={`${last}`.length} flexShrink={0} justifyContent="flex-end">
						<Muted>{each.number}</Muted>
					</Box>
					<Box flexGrow={1} flexBasis={0}>
						<Translated message={spell(each.move)} wrap="truncate" />
					</Box>
					<Muted>{t(dropOf(each))}</Muted>
				</Box>
			))}
			<Box flexDirection="column" marginTop={1}>
				{first > 1 && <Muted>{t('review.longGame', {first})}</Muted>}
				<Muted>{hasSecrets ? t('review.judgedOn', {name}) : t('review.drawIsHalf')}</Muted>
			</Box>
		</Box>
	);
}

function Working({progress, width}: {readonly progress: number; readonly width: number}): ReactNode {
	const t = useTranslate();
	const label = t('review.working');
	return (
		<Box columnGap={1}>
			<Text>{label}</Text>
			<ProgressBar share={progress} width={width - widthOf(label) - 7} />
			<Box width={5} justifyContent="flex-end">
				<Text>{t('number.percent', {number: Math.floor(100 * progress)})}</Text>
			</Box>
		</Box>
	);
}
