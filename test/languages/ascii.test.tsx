import {expect, test} from 'vitest';
import {parsePlayers} from '../../source/table/setup.js';
import {mountCaller, mountHome} from '../support/app.js';
import {homeIn, startIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {playOn, ticTacToe, uno} from '../support/tables.js';

const look = {ascii: true, columns: 120, rows: 36};

/** The painter could only make an `a` of it. */
async function expectSpelt(screen) {
	await screen.sees('Saether');
	expect(screen.text()).not.toContain('æ');
}

test('in ASCII a name keeps both letters of a ligature, at one keyboard', async () => {
	const home = homeIn();
	await home.client.send({type: 'setName', name: 'Sæther'});
	playOn(startIn(home, ticTacToe, {players: parsePlayers(['Sæther', 'Kræ']), rules: {}}));
	home.leave();
	const screen = mountHome(home, look);
	await expectSpelt(screen);
	for (const title of ['Records', 'Settings']) {
		await screen.choose(title);
		await expectSpelt(screen);
		await screen.choose(title === 'Records' ? 'Saether' : 'Name');
		await expectSpelt(screen);
		await screen.press(KEY.escape, KEY.escape);
	}
	await screen.choose('Ladder');
	await screen.sees('Play Pip');
	await expectSpelt(screen);
	home.setUp(uno);
	await screen.sees('Start');
	await expectSpelt(screen);
	startIn(home, uno, {players: parsePlayers(['Sæther', 'Kræ']), rules: {}});
	await screen.sees('Krae');
	await expectSpelt(screen);
});

test('and in the lobby, in talk and at a shared table', async () => {
	const lobby = lobbyOf();
	const [ann, other] = [arrive(lobby, 'Ann'), arrive(lobby, 'Sæther')];
	other.do({type: 'say', text: 'vær så god'});
	other.do({type: 'open', game: 'uno'});
	const screen = mountCaller(ann, look);
	await screen.sees('vaer');
	await expectSpelt(screen);
	ann.do({type: 'join', code: other.party.code});
	await screen.sees('Leave');
	await expectSpelt(screen);
	other.do({type: 'start'});
	await screen.sees('Pile');
	await expectSpelt(screen);
});
