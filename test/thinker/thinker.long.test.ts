import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, test, vi} from 'vitest';
import {Thinker} from '../../source/thinker/thinker.js';
import {seededRandom} from '../../source/utils/random.js';
import {scratch} from '../support/folders.js';
import {definitions, playOn, tableOf, ticTacToe} from '../support/tables.js';

const built = new Thinker(pathToFileURL('dist/thinker.js'));

/** The view of the first choice after the opening. */
function choiceIn(game) {
	const viewOf = log => log.view(log.standing.turn);
	return viewOf(playOn(tableOf(game, ['Ann', 'Bob']), log => log.length > 3 && viewOf(log).moves.length > 1).log);
}

/** Its stream has been drawn on already. */
function used() {
	const random = seededRandom('thinker');
	random();
	return random;
}

const answersOf = (game, view) =>
	Promise.all([
		game.think('hard', view, used()),
		game.coach.advise(view, ['Ann', 'Bob'], used()),
		game.coach.appraise(view, view.moves[0], ['Ann', 'Bob'], used()),
	]);

/** A thinker whose thread notes that it started, and then runs `code`. */
function thinkerWith(code) {
	const [script, starts] = ['thread.cjs', 'starts'].map(name => join(scratch(), name));
	writeFileSync(starts, '');
	writeFileSync(script, `require('node:fs').appendFileSync(${JSON.stringify(starts)}, '.'); ${code}`);
	return {thinker: new Thinker(pathToFileURL(script)), starts: () => readFileSync(starts, 'utf8').length};
}

const onOrder = code =>
	`const {parentPort} = require('node:worker_threads'); parentPort.on('message', order => {${code}});`;

test.each(definitions)('the thread gives the answers that $title gives by itself', async game => {
	const view = choiceIn(game);
	const unused = {...game, think: vi.fn(), coach: {advise: vi.fn(), appraise: vi.fn()}};
	expect(await answersOf(built.serving(unused), view)).toEqual(await answersOf(game, view));
});

test('the thread has the rules and no screens', () => {
	expect(readFileSync('dist/thinker.js', 'utf8')).not.toMatch(/react\.|yoga/i);
});

test('no thread is started for a bot that does not search, or that has no choice', async () => {
	const {thinker, starts} = thinkerWith(onOrder("parentPort.postMessage({id: order.id, answer: 'thread'})"));
	const [game, view] = [thinker.serving(ticTacToe), choiceIn(ticTacToe)];
	expect(view.moves).toContain(game.think('normal', view, used()));
	expect(await game.think('hard', {...view, moves: view.moves.slice(0, 1)}, used())).not.toBe('thread');
	expect(starts()).toBe(0);
	expect([await game.think('hard', view, used()), await game.think('hard', view, used())]).toEqual([
		'thread',
		'thread',
	]);
	expect(starts()).toBe(1);
});

test.each([
	['exits in the middle of a search', onOrder('process.exit(1)')],
	['cannot start', 'throw new Error("broken");'],
])('a thread that %s costs no answer, and is given up after three tries', async (_how, code) => {
	const {thinker, starts} = thinkerWith(code);
	const view = choiceIn(ticTacToe);
	const expected = await answersOf(ticTacToe, view);
	for (let tries = 0; tries < 5; tries++) expect(await answersOf(thinker.serving(ticTacToe), view)).toEqual(expected);
	expect(starts()).toBe(3);
});

test('a search that is given up is rejected, and the next is answered', async () => {
	const [game, view, stop] = [built.serving(ticTacToe), choiceIn(ticTacToe), new AbortController()];
	const givenUp = game.think('hard', view, used(), stop.signal);
	stop.abort(new Error('moved on'));
	await expect(givenUp).rejects.toThrow('moved on');
	expect(view.moves).toContain(await game.think('hard', view, used()));
});

test('an error in a search reaches whoever asked', async () => {
	const stranger = built.serving({...ticTacToe, id: 'chess'});
	await expect(stranger.think('hard', choiceIn(ticTacToe), used())).rejects.toThrow(/no game called .chess/);
});
