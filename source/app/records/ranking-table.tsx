import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {Avatar} from '../../core/avatar.js';
import {type Message, msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {type Figures, FORM_GAMES, type Rivalry} from '../../records/tally.js';
import {showRating} from '../../records/wording.js';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {clamp} from '../../utils/lists.js';
import {type ItemProps, List, type ListItem, POINTER_WIDTH} from '../../widgets/menu/list.js';
import {personInk} from '../../widgets/people/colors.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {FormSign} from './form.js';
export type RankedFigures = Figures & {
	readonly rank: number;
	readonly isYou?: boolean;
	readonly against?: readonly Rivalry[];
};

/** Only people at one keyboard have their looks on record. */
export type AvatarOf = ((name: string) => Avatar) | undefined;

export function inkOf(name: string, avatarOf: AvatarOf): string | undefined {
	return avatarOf && personInk(avatarOf(name).color);
}

interface Column {
	readonly heading: Message;
	/** The narrowest table that has it. */
	readonly from: number;
	readonly figure: 'rating' | 'played' | 'won' | 'drawn' | 'streak' | 'bestStreak';
}

const columns: readonly Column[] = [
	{heading: msg('rating.title'), from: 0, figure: 'rating'},
	{heading: msg('records.played'), from: 40, figure: 'played'},
	{heading: msg('records.won'), from: 0, figure: 'won'},
	{heading: msg('records.drawn'), from: 48, figure: 'drawn'},
	{heading: msg('records.streak'), from: 62, figure: 'streak'},
	{heading: msg('records.best'), from: 68, figure: 'bestStreak'},
];

function cellOf(row: Figures, figure: Column['figure']): string {
	if (figure !== 'rating') return `${row[figure]}`;
	return row.rating.games > 0 ? showRating(row.rating) : '–';
}

const MIN_FORM_GAMES = 5;

/** What the heading and the rows agree on. The name takes what is left. */
interface TableLayout {
	readonly rankWidth: number;
	readonly columns: readonly (Column & {readonly width: number})[];
	readonly formGames: number;
	readonly formGap: number;
}

function layoutFor(rows: readonly RankedFigures[], width: number, t: Translate): TableLayout {
	const widest = (measure: (row: RankedFigures) => number, least: number): number =>
		rows.reduce((most, row) => Math.max(most, measure(row)), least);
	const shown = columns
		.filter(({from}) => width >= from)
		.map(column => ({
			...column,
			width: 2 + widest(row => cellOf(row, column.figure).length, widthOf(t(column.heading))),
		}));
	const rankWidth = `${rows.at(-1)?.rank}`.length + 1;
	const longest = widest(({name, isYou}) => widthOf(t.spell(isYou ? `${name} (${t('role.you')})` : name)), 10);
	const free = width - rankWidth - longest - shown.reduce((sum, column) => sum + column.width, 1);
	return {
		rankWidth,
		columns: shown,
		formGames: clamp(free, MIN_FORM_GAMES, FORM_GAMES),
		formGap: free >= 2 * FORM_GAMES ? 1 : 0,
	};
}

interface RankingTableProps {
	readonly rows: readonly RankedFigures[];
	readonly index: number;
	readonly width: number;
	/** Of the list under the headings. */
	readonly height: number;
	readonly avatarOf: AvatarOf;
	readonly onHighlight: (index: number) => void;
	readonly onSelect: () => void;
}

interface Person extends ListItem {
	readonly row: RankedFigures;
	readonly layout: TableLayout;
	readonly avatarOf: AvatarOf;
}

/** A table of people, with as many columns as fit. */
export function RankingTable({rows, width, avatarOf, ...list}: RankingTableProps): ReactNode {
	const t = useTranslate();
	const layout = useMemo(() => layoutFor(rows, width - POINTER_WIDTH, t), [rows, width, t]);
	const people = useMemo(() => rows.map(row => ({label: row.name, row, layout, avatarOf})), [rows, layout, avatarOf]);
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Box paddingLeft={POINTER_WIDTH + layout.rankWidth}>
				<Box flexGrow={1} flexBasis={0}>
					<Muted wrap="truncate">{t('records.name')}</Muted>
				</Box>
				{layout.columns.map(({figure, heading, width}) => (
					<Box key={figure} width={width} flexShrink={0} paddingRight={1} justifyContent="flex-end">
						<Muted>{t(heading)}</Muted>
					</Box>
				))}
				<FormColumn layout={layout}>
					<Muted wrap="truncate">{t('records.form')}</Muted>
				</FormColumn>
			</Box>
			<Box height={list.height} alignItems="flex-start">
				<List {...list} items={people} itemComponent={PersonRow} />
			</Box>
		</Box>
	);
}

function PersonRow({item: {row, layout, avatarOf}, isSelected}: ItemProps<Person>): ReactNode {
	const t = useTranslate();
	const color = inkOf(row.name, avatarOf) ?? (isSelected ? palette.accent : undefined);
	return (
		<Box flexGrow={1}>
			<Box width={layout.rankWidth} flexShrink={0} paddingRight={1} justifyContent="flex-end">
				<Muted>{row.rank}</Muted>
			</Box>
			<Box flexGrow={1} flexBasis={0}>
				<Text bold color={color} wrap="truncate">
					{t.spell(row.name)}
				</Text>
				{row.isYou && (
					<Box flexShrink={0} paddingLeft={1}>
						<Muted>({t('role.you')})</Muted>
					</Box>
				)}
			</Box>
			{layout.columns.map(({figure, width}) => (
				<Box key={figure} width={width} flexShrink={0} justifyContent="flex-end">
					<Text bold={isSelected}>{cellOf(row, figure)}</Text>
					<Box width={1}>{figure === 'won' && row.wonAided > 0 && <FormSign mark="aided" />}</Box>
				</Box>
			))}
			<FormColumn layout={layout}>
				{row.form.slice(-layout.formGames).map((mark, game) => (
					<FormSign key={game} mark={mark} />
				))}
			</FormColumn>
		</Box>
	);
}

function FormColumn({layout, children}: {readonly layout: TableLayout; readonly children: ReactNode}): ReactNode {
	const {formGames, formGap} = layout;
	return (
		<Box width={formGames * (1 + formGap)} marginLeft={1} columnGap={formGap} flexShrink={0}>
			{children}
		</Box>
	);
}
