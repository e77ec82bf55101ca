import type {ReactNode} from 'react';
import {type Message, msg} from '../../messages/message.js';
import {type Blunder, chanceAt, type Findings, percent, summarizeReview} from '../../review/findings.js';
import {useTerminal} from '../../terminal/context.js';
import {fit, wrap} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {clamp} from '../../utils/lists.js';
import {type Line, Lines, muted, type Tone} from '../../widgets/spans.js';
import {useTranslate} from '../../widgets/translation.js';
import {graphLines} from './graph.js';

export interface Reviewed {
	readonly findings: Findings;
	/** The moves made so far, and the mistake that comes next, if one does. */
	readonly length: number;
	readonly blunder: Blunder | undefined;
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

export function dropOf({chance, mistake}: Blunder): string {
	return `${percent(mistake.chance)} → ${percent(chance)}`;
}

/** The graph, and under it the mistake at hand or else a list of them all. */
export function ReviewPanel({width, height, ...reviewed}: ReviewPanelProps): ReactNode {
	const {findings, length, blunder, name, spell} = reviewed;
	const {progress, blunders, first, hasSecrets} = findings;
	const {ascii} = useTerminal();
	const t = useTranslate();
	const text = (message: Message, tone: Tone = {}): Line[] =>
		wrap(t(message), width).map(row => [{text: row, ...tone}]);
	const space: Line[] = height >= 16 ? [[]] : [];

	function lesson(found: Blunder): Line[] {
		const {verdict, better} = found.mistake;
		return [
			...text(msg('review.move', {number: found.number, drop: dropOf(found)}), {bold: true}),
			...text(msg('review.chose', {name, move: spell(found.move), verdict})),
			...space,
			...text(msg('review.better', {move: spell(better.move)}), {color: 'leaf', bold: true}),
			...text(better.reason),
		];
	}

	function overview(): Line[] {
		const chance = progress === 1 && !blunder ? chanceAt(findings, length) : undefined;
		const label = `${t('review.working')} `;
		const barWidth = width - widthOf(label) - 5;
		const done = Math.round(progress * barWidth);
		const state: Line[] =
			progress === 1
				? text(summarizeReview(findings, name))
				: [
						[
							{text: label},
							{text: '━'.repeat(done), color: 'accent'},
							{text: '─'.repeat(barWidth - done), color: 'line'},
							{text: `${Math.floor(100 * progress)}%`.padStart(5)},
						],
					];
		const list = blunders.map((each): Line => {
			const number = `${each.number}`.padStart(`${findings.last}`.length);
			return [
				each === blunder ? {text: '▲ ', color: 'accent'} : {text: '? ', color: 'coral', bold: true},
				muted(`${number} `),
				{text: fit(t(spell(each.move)), Math.min(16, width - number.length - 14))},
				muted(dropOf(each).padStart(11)),
			];
		});
		const notes = [
			...(first > 1 ? [msg('review.longGame', {first})] : []),
			hasSecrets ? msg('review.judgedOn', {name}) : msg('review.drawIsHalf'),
		];
		return [
			...(chance === undefined || height < 16 ? [] : text(msg('review.here', {chance: percent(chance)}), {bold: true})),
			...state,
			...list,
			[],
			...notes.flatMap(note => text(note, {color: 'muted'})),
		];
	}

	const heading = [
		...text(hasSecrets ? msg('review.roundChance', {name}) : msg('review.gameChance', {name}), {color: 'muted'}),
		...space,
	];
	const words = blunder ? lesson(blunder) : overview();
	// The graph keeps its size from move to move, unless a long reason needs the rows.
	const usual = height >= 16 ? Math.max(4, height - TEXT_ROWS) : 4;
	const spare = blunder ? height - heading.length - 1 - space.length - words.length : usual;
	const rows = clamp(Math.min(usual, spare), GRAPH_ROWS.least, GRAPH_ROWS.most);
	const graph = graphLines(findings, {width, height: rows, cursor: blunder?.number ?? length, ascii});
	const lines = [...heading, ...graph, ...space, ...words];
	const more = blunder && height >= TALL ? [[], ...overview()] : [];
	return <Lines lines={[...lines, ...more].slice(0, height)} />;
}
