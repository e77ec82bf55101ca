import {cpSync} from 'node:fs';
import {expect, test} from 'vitest';
import {Leaderboard, MAX_LEADERS} from '../../source/records/leaderboard.js';
import {Archive} from '../../source/storage/games/archive.js';
import {systemClock} from '../../source/utils/clock.js';
import {atOnce} from '../../source/utils/slices.js';
import {mountCaller} from '../support/app.js';
import {scratch} from '../support/folders.js';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {definitions, setupOf, ticTacToe} from '../support/tables.js';
import {until} from '../support/until.js';

function beat(winner, loser) {
	winner.do({type: 'open', game: 'tictactoe'});
	loser.do({type: 'join', code: winner.party.code});
	winner.do({type: 'start'});
	const {table} = winner;
	for (const move of ['0 0', '1 0', '1 1', '2 0', '2 2']) table.move(table.log.standing.turn, move, table.version);
	for (const caller of [winner, loser]) caller.do({type: 'leave'});
}

const leadersFor = caller => caller.ask({type: 'leaders'}).answer;
async function rowsFor(caller) {
	await until(
		() => !leadersFor(caller).isCounting,
		() => 'still counting',
	);
	const rows = leadersFor(caller).rankings[0]?.rows ?? [];
	return rows.map(({name, won, played, isYou}) => `${name} ${won}/${played}${isYou ? ' you' : ''}`);
}

test('it goes by identity and not by name, shows none, and outlasts a restart', async () => {
	const lobby = lobbyOf();
	const [ann, bob] = [arrive(lobby, 'ann'), arrive(lobby, 'bob')];
	beat(ann, bob);
	ann.do({type: 'setName', name: 'Queen'});
	beat(ann, bob);
	ann.drop();
	const namesake = arrive(lobby, 'Queen', {key: 'another'});
	beat(namesake, bob);
	expect(await rowsFor(namesake)).toEqual(['Queen 2/2', 'Queen 1/1 you', 'bob 0/3']);
	const sent = JSON.stringify(leadersFor(bob));
	for (const {member} of [ann, bob]) for (const secret of [member.id, member.key]) expect(sent).not.toContain(secret);
	lobby.close();

	const back = arrive(lobbyOf({folder: lobby.folder}), 'ann');
	expect(await rowsFor(back)).toEqual(['Queen 2/2 you', 'Queen 1/1', 'bob 0/3']);
	const talker = converse(back);
	expect(await talker.type('leaderboard ttt')).toContainEqual(
		expect.stringMatching(
			/^1\. Queen \(you\) won 2 of 2, drew 0, streak 2, best streak 2\. Rating 11\d\d \(\+\d+\), still uncertain\.$/,
		),
	);
	expect(await talker.type('leaderboard uno')).toContain('Nobody has finished a game yet.');
	expect((await talker.type('leaderboard chess'))[0]).toContain('no game called "chess"');
});

test('its screen follows the games, also on a server that saves nothing', async () => {
	const lobby = lobbyOf({isSaving: false});
	const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(name => arrive(lobby, name));
	const screen = mountCaller(cy);
	await screen.choose('Leaderboard');
	await screen.sees('Nobody has finished');
	beat(ann, bob);
	await screen.sees('2 bob');
	lobby.tidy();
	expect(await rowsFor(cy)).toEqual(['ann 1/1', 'bob 0/1']);
});

test("format 1's seats are nobody's identity", async () => {
	const folder = scratch();
	cpSync('test/saved-games/format-1/home/tables', folder, {recursive: true});
	const archive = new Archive(folder, {games: definitions, isSaving: false});
	expect(atOnce(archive.results()).results.size).toBe(2);
	const board = new Leaderboard({games: definitions, clock: {...systemClock, date: () => 0}, log: () => {}});
	await board.recount(archive.results());
	expect(board.describe('seat-0').rankings).toEqual([]);
});

test('it shows the leaders and oneself, and forgets a game after a month', async () => {
	let now = 0;
	const board = new Leaderboard({games: definitions, clock: {...systemClock, date: () => now}, log: () => {}});
	for (let game = 0; game < 30; game++) {
		const seats = [`winner ${game}`, 'loser'].map(id => ({id, name: id}));
		const setup = {...setupOf(ticTacToe, ['A', 'B']), players: seats};
		board.add(`${game}`, {setup, seats, standing: {outcome: [[0], [1]]}});
	}
	const [{rows}] = board.describe('loser').rankings;
	expect([rows.length, rows.at(-1)]).toMatchObject([MAX_LEADERS + 1, {rank: 31, isYou: true, played: 30}]);
	now = 31 * 24 * 3_600_000;
	await board.recount(undefined);
	expect(board.describe('loser').rankings).toEqual([]);
});
