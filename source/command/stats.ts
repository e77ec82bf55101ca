import {IllegalArgumentException} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {isSameName} from '../core/names.js';
import type {Home} from '../home/home.js';
import {english} from '../messages/translate.js';
import type {PersonalRecord} from '../records/tally.js';
import {aidsOf, formLetters, rankingTitle, rivalName} from '../records/wording.js';
import {inSlices} from '../utils/slices.js';
import {listed, printableJson, quoted} from '../utils/text.js';
import {inColumns} from './columns.js';
import type {StatsRequest} from './request.js';

type Row = PersonalRecord & {readonly game: string};

const LEGEND = 'Form, oldest first: W won, * won with undo or tips, D drawn, L lost.';

/** `parlor stats`. A damaged game is named on standard error, and the others still count. */
export async function statsText({name, json}: StatsRequest, home: Home): Promise<string> {
	const {rankings, problems} = await inSlices(home.records());
	for (const problem of problems) console.error(`${problem} It is left out of the records.`);
	const known = rankings[0]?.rows.map(record => record.name) ?? [];
	const wanted = name === undefined ? known : [nameAmong(known, name)];
	const byName = new Map(wanted.map((each): [string, Row[]] => [each, []]));
	for (const {game, rows} of rankings) {
		if (game === undefined) continue;
		for (const {name: whose, rank: _, ...figures} of rows) byName.get(whose)?.push({name: whose, game, ...figures});
	}
	const rows = [...byName.values()].flat();
	if (json) return printableJson(rows);
	if (rows.length === 0) return english('records.none');
	const {games} = home.archive;
	return [recordsTable(rows, games), ...rivalsTable(rows, games), LEGEND].join('\n\n');
}

function nameAmong(known: readonly string[], name: string): string {
	const found = known.find(each => isSameName(each, name));
	if (found !== undefined) return found;
	const others = known.length > 0 ? `There are records of ${listed(known, 'and')}.` : 'Nobody has finished a game yet.';
	throw new IllegalArgumentException(`There is no record of ${quoted(name)}. ${others}`);
}

function recordsTable(rows: readonly Row[], games: readonly GameDefinition[]): string {
	return inColumns([
		[
			'NAME',
			'GAME',
			'PLAYED',
			'WON',
			'DRAWN',
			'STREAK',
			'BEST',
			'FORM',
			rows.some(({wonAided}) => wonAided > 0) ? 'AIDED WINS' : '',
		],
		...rows.map(row => [
			row.name,
			english(rankingTitle(row.game, games)),
			...[row.played, row.won, row.drawn, row.streak, row.bestStreak].map(String),
			row.form.map(mark => formLetters[mark]).join(''),
			english(aidsOf(row)),
		]),
	]);
}

function rivalsTable(rows: readonly Row[], games: readonly GameDefinition[]): string[] {
	const lines = rows.flatMap(({name, game, against}) =>
		against.map(rivalry => [
			name,
			english(rankingTitle(game, games)),
			english(rivalName(rivalry)),
			...[rivalry.played, rivalry.won, rivalry.drawn, rivalry.lost].map(String),
		]),
	);
	return lines.length > 0 ? [inColumns([['NAME', 'GAME', 'AGAINST', 'PLAYED', 'WON', 'DRAWN', 'LOST'], ...lines])] : [];
}
