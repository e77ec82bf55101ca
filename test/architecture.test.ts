import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join, relative} from 'node:path';
import {build} from 'esbuild';
import {expect, test} from 'vitest';

const files = readdirSync('source', {recursive: true}).filter(file => /\.tsx?$/.test(file));

function importsOf(file) {
	const paths = [...readFileSync(join('source', file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(
		match => match[1],
	);
	return paths.map(path => (path.startsWith('.') ? relative('.', join(dirname(file), path)) : path));
}

/** Every part may import these, and each of them only those before it. */
const foundation = ['utils', 'messages', 'core', 'settings'];

/** What each part may import besides itself and those. A game's `ui` is a part of its own, and so is the registry. */
const above = {
	rules: [],
	table: [],
	records: ['table'],
	review: ['table'],
	puzzles: ['table', 'review'],
	protocol: ['table', 'records', 'review', 'puzzles'],
	client: ['table', 'records', 'puzzles', 'protocol'],
	party: ['table', 'records', 'review', 'puzzles', 'protocol'],
	storage: ['table', 'records', 'puzzles', 'party'],
	home: ['table', 'records', 'puzzles', 'protocol', 'party', 'storage'],
	thinker: ['registry'],
	terminal: [],
	widgets: ['terminal'],
	ui: ['rules', 'terminal', 'widgets'],
	registry: ['rules', 'ui', 'widgets'],
	plain: ['table', 'records', 'review', 'puzzles', 'protocol', 'client'],
	app: ['table', 'records', 'review', 'puzzles', 'protocol', 'client', 'storage', 'home', 'terminal', 'widgets'],
	ssh: ['protocol', 'client', 'party', 'storage', 'terminal', 'widgets', 'registry', 'app', 'plain'],
	command: [
		'table',
		'records',
		'review',
		'puzzles',
		'protocol',
		'client',
		'storage',
		'home',
		'terminal',
		'widgets',
		'app',
		'plain',
		'ssh',
	],
	'index.ts': ['rules'],
};

const allowed = Object.fromEntries([
	...foundation.map((part, index) => [part, foundation.slice(0, index)]),
	...Object.entries(above).map(([part, parts]) => [part, [...foundation, ...parts]]),
]);

function partOf(path) {
	if (/^games\/index\.[jt]s$/.test(path)) return 'registry';
	if (path.startsWith('games/')) return path.includes('/ui/') ? 'ui' : 'rules';
	return path.split('/')[0];
}

const offences = isOffence =>
	files.flatMap(file =>
		importsOf(file)
			.filter(path => isOffence(file, path))
			.map(path => `${file} imports ${path}`),
	);

test('imports run one way', () => {
	expect(
		offences(
			(file, path) => partOf(path) in allowed && ![partOf(file), ...allowed[partOf(file)]].includes(partOf(path)),
		),
	).toEqual([]);
});

/** One circle for each import that closes one, as the files along it. Imports of types count. */
function circlesIn(graph) {
	const circles = [];
	const finished = new Set();
	const visit = (file, way) => {
		if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file].join(' -> '));
		else if (!finished.has(file)) {
			for (const next of graph.get(file) ?? []) visit(next, [...way, file]);
			finished.add(file);
		}
	};
	for (const file of graph.keys()) visit(file, []);
	return circles;
}

test('a circle of imports is found, and a diamond is none', () => {
	const graph = new Map(Object.entries({a: ['b', 'c'], b: ['d'], c: ['d'], d: []}));
	expect(circlesIn(graph)).toEqual([]);
	expect(circlesIn(graph.set('d', ['b']))).toEqual(['b -> d -> b']);
});

test('no files import each other in a circle', () => {
	const moduleOf = path => path.replace(/\.[jt]sx?$/, '');
	const graph = new Map(files.map(file => [moduleOf(file), new Set(importsOf(file).map(moduleOf))]));
	expect(circlesIn(graph)).toEqual([]);
});

/** Each may import those before it. */
const unoLayers = [
	'model',
	'messages',
	'rules',
	'view',
	'text',
	'game',
	'bot',
	'coach',
	'ladder',
	'puzzles',
	'definition',
	'ui',
];

test("UNO's layers import only from below", () => {
	const layerOf = path => /^games\/uno\/([^/.]+)/.exec(path)?.[1];
	const heightOf = path => unoLayers.indexOf(layerOf(path));
	expect(files.filter(file => layerOf(file) && heightOf(file) < 0)).toEqual([]);
	expect(offences((file, path) => layerOf(file) && heightOf(path) > heightOf(file))).toEqual([]);
});

// The compiler lets a read-only state pass for a changeable one, so it cannot keep a rule from calling `apply`.
test("UNO's state changes only through a rule's context or a replay", () => {
	expect(files.filter(file => importsOf(file).includes('games/uno/model/apply.js')).sort()).toEqual([
		'games/uno/definition.ts',
		'games/uno/model/rule-context.ts',
	]);
});

test('only what compares with a stored date asks for the date, since a duration must not jump with it', () => {
	const asking = files.filter(file => /Date\.now|\.date\(\)/.test(readFileSync(join('source', file), 'utf8')));
	expect(asking.filter(file => !['storage', 'records'].includes(partOf(file))).sort()).toEqual([
		'party/seating.ts',
		'party/time/slow-games.ts',
		'puzzles/trainer.ts',
		'utils/clock.ts',
	]);
});

test('only the terminal adapter writes escape codes', () => {
	const hasCodes = file => /\\x1b|\\u\{?0*1b|from '(chalk|ansi-)/i.test(readFileSync(join('source', file), 'utf8'));
	expect([...new Set(files.filter(hasCodes).map(partOf))]).toEqual(['terminal']);
});

test('no game imports another', () => {
	const gameOf = path => /^games\/([^/]+)\//.exec(path)?.[1];
	expect(offences((file, path) => gameOf(file) && gameOf(path) && gameOf(file) !== gameOf(path))).toEqual([]);
});

test('rules and the table import neither React nor the file system', () => {
	expect(
		offences(
			(file, path) =>
				[...foundation, 'rules', 'table', 'review'].includes(partOf(file)) && /^(react|ink|node:fs)/.test(path),
		),
	).toEqual([]);
});

test('a party knows no React, file system or network', () => {
	const isOutside = path => /^(react|ink|ssh2|node:(fs|net|dgram|dns|tls|https?|http2)\b)/.test(path);
	expect(offences((file, path) => partOf(file) === 'party' && isOutside(path))).toEqual([]);
});

test("a game with another game's board, and a wrong message, do not compile", () => {
	const {status, stdout} = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'test/types'], {
		encoding: 'utf8',
	});
	expect({status, stdout}).toEqual({status: 0, stdout: ''});
});

test('the library exports what it promises and no more, and loads no package', async () => {
	const classes =
		'Card ColorCard Game IllegalArgumentException NumberCard Player ReverseCard SkipCard TakeFourCard TakeTwoCard TicTacToe TicTacToeProgram WildCard';
	expect(Object.keys(await import('../dist/index.js')).sort()).toEqual(
		[...classes.split(' '), 'Color', 'ticTacToeBot', 'unoBot', 'unoPresets'].sort(),
	);
	expect(readFileSync('dist/index.js', 'utf8')).not.toMatch(/^import .* from "(?!node:)|node_modules\/(react|ink)/m);
});

test('no folder has more than 16 files', () => {
	const counts = new Map();
	for (const file of files) counts.set(dirname(file), (counts.get(dirname(file)) ?? 0) + 1);
	expect([...counts].filter(([, count]) => count > 16)).toEqual([]);
});

// Nothing else loads these, so a change to the source could break them unseen.
test('the benchmarks and scripts import only what the source exports', async () => {
	const scripts = ['bench', 'scripts'].flatMap(folder => readdirSync(folder).map(file => join(folder, file)));
	const entryPoints = scripts.filter(file => /\.tsx?$/.test(file));
	const options = {bundle: true, packages: 'external', platform: 'node', format: 'esm'};
	expect((await build({...options, entryPoints, outdir: 'unused', write: false})).errors).toEqual([]);
});
