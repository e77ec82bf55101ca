import {fail} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {isSameName} from '../core/names.js';
import {lineList, msg, sentences} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import {isUncertain} from '../records/rating.js';
import type {PersonalRecord} from '../records/tally.js';
import {aidsOf, formLetters, rankingTitle, rivalName} from '../records/wording.js';
import type {Records} from '../storage/games/records.js';
import {inSlices, type Work} from '../utils/slices.js';
import {excerpt, printableJson} from '../utils/text.js';
import {formatTable} from './format-table.js';
import type {StatsRequest} from './request.js';

interface Row extends Omit<PersonalRecord, 'rating' | 'beaten'> {
	readonly game: string;
	readonly rating: number;
	readonly isRatingUncertain: boolean;
	/** The games that the rating rests on. */
	readonly rated: number;
}

/** `parlor stats`. A damaged game is named on standard error, and the others still count. */
export async function statsText(
	{name, json}: StatsRequest,
	records: Work<Records>,
	games: readonly GameDefinition[],
	t: Translate,
): Promise<string> {
	const {rankings, problems} = await inSlices(records);
	for (const problem of problems) console.error(t(sentences(problem, msg('stats.leftOut'))));
	const known = rankings[0]?.rows.map(record => record.name) ?? [];
	const wanted = name === undefined ? known : namesAmong(known, name);
	const byName = new Map(wanted.map((each): [string, Row[]] => [each, []]));
	for (const {game, rows} of rankings) {
		if (game === undefined) continue;
		// A new field goes last, so that the older ones keep their order in the JSON.
		for (const {name: whose, rank: _, beaten: __, wonWithAids, rating, ...figures} of rows) {
			const rated = {rating: Math.round(rating.value), isRatingUncertain: isUncertain(rating), rated: rating.games};
			byName.get(whose)?.push({name: whose, game, ...figures, wonWithAids, ...rated});
		}
	}
	const rows = [...byName.values()].flat();
	if (json) return printableJson(rows);
	if (rows.length === 0) return t('records.none');
	const legend = t(
		lineList(
			msg('stats.legend', formLetters),
			rows.some(row => row.rated > 0 && row.isRatingUncertain) && msg('rating.uncertain'),
		),
	);
	return [recordsTable(rows, games, t), ...rivalsTable(rows, games, t), legend].join('\n\n');
}

/** On a server, several people can have had the same name. */
function namesAmong(known: readonly string[], name: string): string[] {
	const found = known.filter(each => isSameName(each, name));
	if (found.length > 0) return found;
	const others = known.length > 0 ? msg('stats.knownNames', {names: known}) : msg('records.nobodyFinished');
	fail(sentences(msg('stats.unknownName', {text: excerpt(name)}), others));
}

function recordsTable(rows: readonly Row[], games: readonly GameDefinition[], t: Translate): string {
	const columns = ['name', 'game', 'played', 'won', 'drawn', 'streak', 'best', 'form'] as const;
	const hasAidedWins = rows.some(({wonAided}) => wonAided > 0);
	return formatTable([
		[...columns.map(column => t(`column.${column}`)), t('column.rating'), hasAidedWins ? t('column.aidedWins') : ''],
		...rows.map(row => [
			row.name,
			t(rankingTitle(row.game, games)),
			...[row.played, row.won, row.drawn, row.streak, row.bestStreak].map(String),
			row.form.map(mark => t(formLetters[mark])).join(''),
			row.rated > 0 ? `${row.rating}${row.isRatingUncertain ? '?' : ''}` : '-',
			t(aidsOf(row)),
		]),
	]);
}

function rivalsTable(rows: readonly Row[], games: readonly GameDefinition[], t: Translate): string[] {
	const lines = rows.flatMap(({name, game, against}) =>
		against.map(rivalry => [
			name,
			t(rankingTitle(game, games)),
			t(rivalName(rivalry)),
			...[rivalry.played, rivalry.won, rivalry.drawn, rivalry.lost].map(String),
		]),
	);
	const columns = ['name', 'game', 'against', 'played', 'won', 'drawn', 'lost'] as const;
	return lines.length > 0 ? [formatTable([columns.map(column => t(`column.${column}`)), ...lines])] : [];
}
