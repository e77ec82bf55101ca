// What is wrong with a language's catalogues, measured against the English ones.
import {createHash} from 'node:crypto';
import {existsSync, readFileSync} from 'node:fs';
import {parse} from '@messageformat/parser';
import wrapAnsi from 'wrap-ansi';
import {argumentsIn, readCatalogues} from './catalogues.js';

/** The inside of the smallest window, and the rows of its status line. */
const [COLUMNS, ROWS] = [38, 2];
const MAX_LABEL = 34;

/** For the places on a card or a seat, whose size is fixed. */
const limits = [
	[/^(uno|stats)\.letter\./, 1],
	[/^uno\.label\./, 4],
	[/^ladder\.state\./, 7],
	[/^uno\.deed\..*\.brief$/, 7],
	[/^uno\.(moment\.(?!challenged)|badge\.(?!place))/, 8],
	[/^uno\.remark\./, 12],
];

/** These files are for the command line, line mode and the log, which have room for anything. */
const roomy = /(admin|command|line-mode|server|storage|narrator|prompts|damage|typed)\.json$/;

/** Every form that a message can take, with three letters in each gap. */
function formsOf(tokens) {
	return tokens.reduce(
		(starts, {type, value, cases}) => {
			const ends = cases ? cases.flatMap(each => formsOf(each.tokens)) : [type === 'content' ? value : 'Ann'];
			return starts.flatMap(start => ends.map(end => start + end));
		},
		[''],
	);
}

const most = (text, measure) => Math.max(...formsOf(parse(text)).map(measure));
const lengthOf = text => most(text, form => form.length);
const rowsOf = text => most(text, form => wrapAnsi(form, COLUMNS, {hard: true}).split('\n').length);

function whyTooLong(id, text, english) {
	const isSentence = /[.!?]\}*$/.test(english);
	const limit =
		limits.find(([ids]) => ids.test(id))?.[1] ?? (isSentence ? undefined : Math.max(MAX_LABEL, lengthOf(english) + 8));
	if (limit) return lengthOf(text) > limit && `it has ${lengthOf(text)} characters, and there is room for ${limit}`;
	// What takes more rows in English is on a page that scrolls.
	return rowsOf(english) <= ROWS && rowsOf(text) > ROWS && `it takes more than ${ROWS} rows of ${COLUMNS} characters`;
}

/** A translation needs no plural or choice that its language has no use for, but must show all that English shows. */
function whyWrongArguments(text, english) {
	const [own, known] = [argumentsIn(parse(text)), argumentsIn(parse(english))];
	const isShown = (name, message) => message.includes(`{${name}}`);
	const unknown = [...own].filter(
		([name, type]) => !known.has(name) || (type === 'boolean') !== (known.get(name) === 'boolean'),
	);
	const lost = [...known.keys()].filter(name => isShown(name, english) && !isShown(name, text));
	if (unknown.length > 0) return `English has no such {${unknown[0][0]}}`;
	return lost.length > 0 && `it lacks {${lost[0]}}`;
}

export const sumOf = text => createHash('sha256').update(text).digest('base64url').slice(0, 4);

/** By id, a sum of the English that was translated. */
export const sumsFile = language => `source/messages/sums/${language}.json`;

/** Each is `missing`, `stale`, `malformed` or `too long`, with a message's id and the reason. */
export function faultsIn(catalogue, english, sums, isRoomy = () => false) {
	const faultOf = id => {
		const [text, source] = [catalogue[id], english[id]];
		if (text === undefined) return ['missing', source];
		if (source === undefined) return ['stale', 'English no longer has it'];
		if (id in sums && sums[id] !== sumOf(source)) return ['stale', `English is now: ${source}`];
		try {
			const [wrong, long] = [whyWrongArguments(text, source), !isRoomy(id) && whyTooLong(id, text, source)];
			return wrong ? ['malformed', wrong] : long && ['too long', long];
		} catch (error) {
			return ['malformed', error.message.split('\n')[0]];
		}
	};
	return Object.keys({...english, ...catalogue}).flatMap(id => {
		const [kind, reason] = faultOf(id) || [];
		return kind ? {id, kind, reason} : [];
	});
}

export function faultsOf(language) {
	const catalogues = readCatalogues();
	const spacious = readCatalogues(roomy).get('en');
	const sums = existsSync(sumsFile(language)) ? JSON.parse(readFileSync(sumsFile(language), 'utf8')) : {};
	const isRoomy = id =>
		(id in spacious || /^(help|usage|option|line)\./.test(id)) && !limits.some(([ids]) => ids.test(id));
	return faultsIn(catalogues.get(language) ?? {}, catalogues.get('en'), sums, isRoomy);
}
