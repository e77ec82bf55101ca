import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {describePlan} from '../../source/client/wording.js';
import {unoPresets} from '../../source/index.js';
import {english} from '../../source/messages/translate.js';
import {scratch} from '../support/folders.js';
import {homeIn, startIn} from '../support/home.js';
import {filesLeftIn, moveBy, placesOf, playTo, seatsOf, tallyOf} from '../support/party.js';
import {playOn, ticTacToe, uno} from '../support/tables.js';

const players = [{name: 'Ann'}, {name: 'Bob'}];
const obey = (home, command) => expect(home.send(command)).toEqual({});

function playing(game = ticTacToe, entrants = players) {
	const folder = scratch();
	const home = homeIn(folder);
	home.start(game, {players: entrants, rules: {}});
	return {folder, home, again: () => homeIn(filesLeftIn(folder))};
}

test('a new user is offered one round of the official rules, under their login name', () => {
	const home = homeIn();
	home.setUp(uno);
	const {plan, people} = home.client.snapshot().party;
	expect([plan.rules, people[0].name]).toEqual([uno.ruleBook.resolve({...unoPresets.official, target: 0}), 'Pat']);
	expect(english(describePlan(uno, plan.rules))).toBe('UNO, official rules, one round');
	expect(
		english(describePlan(uno, uno.ruleBook.resolve({...unoPresets.party, forcePlay: !unoPresets.party.forcePlay}))),
	).toBe('UNO, party + force-play, one round');
});

test('a rematch moves everybody up a seat, counts the result, and deals anew', () => {
	const home = homeIn();
	const {log} = playOn(startIn(home, uno, {players: [...players, {name: 'Cy'}], rules: {}}));
	obey(home, {type: 'ready'});
	expect(seatsOf(home)).toEqual(['Bob', 'Cy', 'Ann']);
	expect(tallyOf(home)).toEqual({games: 1, draws: 0, [log.names[log.standing.outcome[0][0]]]: 1});
	expect(home.table.log.opening).not.toEqual(log.opening);
});

test('a new game starts from the present players and their tally, after a restart too', () => {
	const {home, again} = playing();
	playTo('first', [home]);
	obey(home, {type: 'addPerson', name: 'Cy'});
	obey(home, {type: 'stepOut'});
	for (const each of [again(), home]) {
		each.setUp(uno);
		expect([placesOf(each), tallyOf(each)]).toEqual([
			{Ann: 'seated', Bob: 'seated', Cy: 'seated'},
			{games: 1, draws: 0, Ann: 1},
		]);
	}
});

test('after twelve hours it is another evening', () => {
	const {folder, home, again} = playing();
	playTo('first', [home]);
	const file = join(folder, 'evening.json');
	writeFileSync(file, JSON.stringify({...JSON.parse(readFileSync(file, 'utf8')), played: Date.now() - 12 * 3_600_000}));
	const later = again();
	later.setUp(uno);
	expect(tallyOf(later)).toEqual({games: 0, draws: 0});
});

test('a resumed game has the tally of the whole evening, whether it is finished or not', () => {
	const {folder, home, again} = playing();
	playTo('first', [home]);
	const first = home.table.journal.reference;
	obey(home, {type: 'ready'});
	playTo('draw', [home]);
	obey(home, {type: 'ready'});
	moveBy([home]);
	const last = home.table.journal.reference;
	const copy = join(scratch(), 'copy.jsonl');
	cpSync(join(folder, 'games', `${last}.jsonl`), copy);
	for (const [each, reference] of [
		[again(), first],
		[again(), last],
		[homeIn(), copy],
	]) {
		each.resume(reference);
		expect(tallyOf(each)).toEqual({games: 2, draws: 1, Ann: 1});
	}
});

test('an undo takes a win back, and gives the seats back to those who were changed at the result', () => {
	const {home} = playing();
	playTo('first', [home]);
	obey(home, {type: 'setKind', name: 'Ann', level: 'easy'});
	obey(home, {type: 'remove', name: 'Bob'});
	obey(home, {type: 'undo'});
	expect([tallyOf(home), placesOf(home), moveBy([home])]).toEqual([
		{games: 0, draws: 0},
		{Ann: 'seated', Bob: 'seated'},
		true,
	]);
});

test('a game can be resumed although its player has been made a bot since', () => {
	const {home} = playing();
	moveBy([home]);
	const {reference} = home.table.journal;
	obey(home, {type: 'end', number: 0});
	obey(home, {type: 'setKind', name: 'Bob', level: 'easy'});
	home.resume(reference);
	expect(moveBy([home])).toBe(true);
});

test('whoever gave up a seat is still out of it after a resume', () => {
	const {home, again} = playing(uno, [...players, {name: 'Robo', bot: 'easy'}]);
	obey(home, {type: 'takeOver', bot: 'Robo', name: 'Cy'});
	obey(home, {type: 'handOver', name: 'Bob'});
	const later = again();
	later.resume(home.table.journal.reference);
	expect(placesOf(later)).toEqual(placesOf(home));
	expect(placesOf(later)).toEqual({Ann: 'seated', Robo: 'seated', Cy: 'seated', Bob: 'watching'});
});

test("a result counts once if the process dies between writing the game's file and the evening's", () => {
	const {folder, home, again} = playing();
	playTo('second', [home]);
	obey(home, {type: 'ready'});
	const file = join(folder, 'evening.json');
	const before = readFileSync(file);
	playTo('first', [home]);
	writeFileSync(file, before);
	const later = again();
	later.resume(home.table.journal.reference);
	expect(tallyOf(later)).toEqual({games: 2, draws: 0, Bob: 2});
});
