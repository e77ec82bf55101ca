import {readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {aboutPerson, mountCaller, withShortcuts} from '../support/app.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {playOn} from '../support/tables.js';
import {until} from '../support/until.js';

const {enter, escape: esc, right, tab} = KEY;

/** Ann is the host. */
function gathered(game = 'tictactoe', rules = undefined) {
	const lobby = lobbyOf();
	const [ann, bob] = [arrive(lobby, 'ann'), arrive(lobby, 'bob')];
	ann.do({type: 'open', game});
	if (rules) ann.do({type: 'setRules', rules});
	const {code} = ann.party;
	bob.do({type: 'join', code});
	return {lobby, code, ann, bob};
}

function started(game, rules) {
	const party = gathered(game, rules);
	party.ann.do({type: 'start'});
	return {...party, table: party.ann.table};
}

function annWins(table) {
	for (const move of ['0 0', '1 0', '0 1', '1 1', '0 2']) table.move(table.log.standing.turn, move, table.version);
}

function betweenRounds() {
	const party = started('uno', {target: 10_000});
	playOn(party.table, log => log.standing.interval !== undefined);
	return party;
}

const now = screen => screen.change({});

describe('between games', () => {
	test('the host changes the game and the clock, and a guest sees it but changes nothing', async () => {
		const {code, ann, bob} = gathered();
		const [host, guest] = [mountCaller(ann), mountCaller(bob)];
		expect(host.text()).toMatch(/► Start the game.*ann +you, host[\s\S]*bob is here\./);
		await host.pointAt('Game');
		await host.press(KEY.left);
		await host.choose('Turn clock');
		expect(now(guest)).toMatch(new RegExp(`Table ${code}[\\s\\S]*Game +UNO[\\s\\S]*Turn clock +10 s`));
		expect(guest.text()).not.toMatch(/Start the game|Add a bot/);
		expect(await guest.choose('Game')).not.toMatch(/change|Only the host/);
		expect(bob.party.plan.game).toBe('uno');
		expect(await guest.press(tab)).not.toContain('remove');
		expect(guest.change({columns: 45, rows: 20})).toMatch(/Game +UNO[\s\S]*► ann +host\s+bob +you/);
	});

	test('a guest says that they are ready, and the host sees it', async () => {
		const {ann, bob} = gathered();
		expect(await mountCaller(bob).choose("I'm ready")).toContain('► Waiting for ann');
		expect(mountCaller(ann).text()).toMatch(/bob +ready/);
	});

	test('a latecomer queues, and comes on against the winner', async () => {
		const {lobby, code, ann, table} = started();
		const cy = arrive(lobby, 'cy');
		cy.do({type: 'join', code});
		const screen = mountCaller(cy);
		expect(screen.line('Tic-tac-toe')).toContain('You are in the queue');
		annWins(table);
		expect(await screen.press(KEY.home)).toMatch(/Next: cy and ann\.[\s\S]*► Next game ◄/);
		ann.do({type: 'ready'});
		expect(await screen.press(enter)).toMatch(/x cy[\s\S]*o ann.*\n.* 1 win/);
	});

	test('the host goes from a result straight to the choice of a game, while a guest reads on', async () => {
		const {code, ann, bob, table} = started();
		const [host, guest] = [mountCaller(ann), mountCaller(bob)];
		annWins(table);
		expect(now(guest)).not.toContain('Change game or rules');
		now(host);
		expect(await host.press(right, enter)).toMatch(new RegExp(`Table ${code}[\\s\\S]*► Start the game`));
		expect(now(guest)).toMatch(/The host is choosing the next game\.[\s\S]*► Go on ◄/);
		await host.press(enter);
		expect(now(guest)).toMatch(/The next game has begun\.[\s\S]*ann wins!/);
		expect(await guest.press(enter, right)).toMatch(/Game 2[\s\S]*► x bob[\s\S]*Your turn/);
	});

	test('ending a game early leads back to the table, with the standings', async () => {
		const {ann, bob} = betweenRounds();
		const [host, guest] = [mountCaller(ann), mountCaller(bob)];
		expect(await guest.press(esc)).not.toMatch(/End the game|Turn clock/);
		await host.press(esc);
		await host.choose('End the game');
		const standings = /ann ended UNO early\..*(ann \d+.*bob \d+|bob \d+.*ann \d+)/;
		expect(await host.press(KEY.up, enter)).toMatch(standings);
		expect(host.text()).toContain('► Start the game');
		expect(await guest.press(esc, enter)).toMatch(standings);
	});
});

describe('seats', () => {
	test('one can be given up from the lobby, even at a table whose game is damaged', async () => {
		const {lobby, table} = started();
		table.move(0, '0 0', table.version);
		lobby.close();
		const {folder} = lobby;
		const journal = readdirSync(folder).find(name => name.endsWith('.jsonl'));
		writeFileSync(join(folder, journal), 'oops\n');
		const screen = mountCaller(arrive(lobbyOf({folder}), 'ann'));
		expect(await screen.press(enter)).toContain("can't be opened");
		expect(await screen.press(right, enter, KEY.up, enter)).not.toContain('your seat');
	});

	test('one is handed to a bot, and a spectator takes it over', async () => {
		const {lobby, code, bob, table} = started('uno');
		const {hand} = table.log.view(1);
		const cy = arrive(lobby, 'cy');
		cy.do({type: 'spectate', code});
		const [leaver, heir] = [mountCaller(bob), mountCaller(cy)];
		await aboutPerson(leaver, 'bob');
		expect(await leaver.choose('Hand the seat')).toMatch(/Robo normal[\s\S]*You are watching/);
		await aboutPerson(heir, 'Robo');
		expect(await heir.choose('Take over')).toContain("cy's hand");
		expect(cy.party.table.views[1].hand).toEqual(hand);
		expect(now(leaver)).not.toMatch(/'s hand|takes over a bot/);
	});

	test('somebody who was removed is offered no seat, no nudge and no rematch', async () => {
		const {ann, bob, table} = started();
		const [host, screen] = [mountCaller(ann), mountCaller(bob)];
		await aboutPerson(host, 'bob');
		await host.choose('Remove');
		await host.press(KEY.up, enter);
		expect(now(screen)).toContain('The host removed you');
		expect(await screen.press(esc)).not.toMatch(/Nudge|Give up/);
		expect(await screen.choose('Players')).not.toMatch(/Play in the next game|Take a seat/);
		await screen.pointAt('Robo');
		expect(screen.text()).not.toContain('Enter choose');
		annWins(table);
		expect(await screen.press(esc, esc)).toContain('ann wins!');
		expect(screen.text()).not.toMatch(/Rematch|Next game/);
	});

	test('a seat that changes hands between rounds does not pass for the next round', () => {
		const {ann, bob} = betweenRounds();
		const screen = mountCaller(ann);
		bob.do({type: 'handOver'});
		expect(now(screen)).toMatch(/Robo[\s\S]*► Ready ◄/);
	});
});

describe('as time passes', () => {
	beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']}));
	afterEach(() => vi.useRealTimers());

	test('after 60 seconds a bot stands in, until the player returns and reads what it did', async () => {
		const {lobby, ann, bob, table} = started();
		bob.drop();
		table.move(0, '1 1', table.version);
		vi.advanceTimersByTime(59_999);
		expect(table.log.seats[1].bot).toBeUndefined();
		vi.advanceTimersByTime(1);
		await until(() => table.log.length === 2);

		const back = arrive(lobby, 'bob');
		const screen = mountCaller(back);
		await screen.sees('A bot played for you');
		expect(now(screen)).toMatch(/A bot played for you[\s\S]*bob marked [a-c]\d\./);
		expect(await screen.press(enter)).toContain("ann's turn");
		expect(table.log.seats[1].bot).toBeUndefined();

		playOn(table);
		ann.do({type: 'ready'});
		now(screen);
		expect(await screen.press(enter, 'l')).toContain('Game 2');
		expect(screen.text()).not.toContain('A bot played for you');
	});

	test('news leaves room for whose turn it is, and gives way to the wait for a stand-in', async () => {
		const {ann, bob, table} = started();
		const screen = mountCaller(ann);
		bob.drop();
		expect(now(screen)).toMatch(/bob is away\. The seat is held\.[\s\S]*Your turn/);
		table.move(0, '1 1', table.version);
		await vi.advanceTimersByTimeAsync(20_000);
		expect(now(screen)).toMatch(/A bot stands in within 40 s\.[\s\S]*bob's turn/);
		expect(await screen.press(enter)).toMatch(/A bot stands in[\s\S]*It's bob's turn\./);
	});

	test('the next round begins once everybody is ready, and the one who waits is told for whom', async () => {
		const {ann, bob} = betweenRounds();
		const [first, second] = [mountCaller(ann), mountCaller(bob)];
		expect(await first.press(enter)).toContain('The next round begins within 20 s. Waiting for bob.');
		expect(first.text()).not.toContain('Enter ready');
		expect(now(second)).toContain('within 20 s. Waiting for you.');
		expect(await second.press(enter)).toContain("bob's hand");
		expect(now(first)).toMatch(/Round 2[\s\S]*ann's hand/);
	});

	test('a rematch begins 20 s after the first was ready, and the other still closes their own result', async () => {
		const {ann, bob, table} = started();
		annWins(table);
		const [host, guest] = [mountCaller(ann), mountCaller(bob)];
		await host.press(enter);
		expect(guest.change({columns: 40, rows: 16})).toContain('20 s left');
		guest.change({columns: 80, rows: 24});
		vi.advanceTimersByTime(20_000);
		now(host);
		expect(await host.press(right)).toMatch(/Game 2[\s\S]*bob's turn/);
		expect(now(guest)).toMatch(/ann wins![\s\S]*► Go on ◄/);
		expect(await guest.press(enter)).toContain('Your turn');
	});

	test('a nudge is a bell and a line, and after a minute a bot can make the move', async () => {
		const {ann, bob, table} = started();
		const ring = vi.fn();
		const [idle, waiting] = [mountCaller(ann, {ring, ...withShortcuts()}), mountCaller(bob, withShortcuts())];
		expect([idle.text().includes('! nudge'), waiting.text().includes('! nudge')]).toEqual([false, true]);
		ring.mockClear();
		expect(await waiting.press('!')).toContain('bob nudged ann.');
		expect(now(idle)).toContain('bob is waiting for you.');
		expect(ring).toHaveBeenCalledOnce();
		await vi.advanceTimersByTimeAsync(60_000);
		await waiting.press(esc);
		await waiting.choose('Have a bot move for ann');
		await waiting.sees('Your turn');
		expect([table.log.length, table.log.seats[0].bot]).toEqual([1, undefined]);
	});

	test('the host changes the clock during a game', async () => {
		const {ann, bob} = started();
		const host = mountCaller(ann);
		await host.press(esc);
		await host.choose('Turn clock');
		vi.advanceTimersByTime(1500);
		expect(mountCaller(bob).text()).toMatch(/The turn clock is 10 s\. +9 s left[\s\S]*► x ann +9 s/);
	});

	test("after two minutes without a key from the host, another player can take the host's role", async () => {
		const {ann, bob} = started();
		const [host, guest] = [mountCaller(ann), mountCaller(bob)];
		await vi.advanceTimersByTimeAsync(60_000);
		await host.press(right);
		await vi.advanceTimersByTimeAsync(119_999);
		expect(await guest.press(esc)).not.toContain("host's role");
		await vi.advanceTimersByTimeAsync(1);
		now(guest);
		expect(await guest.choose("Take the host's role")).toMatch(/End the game[\s\S]*bob is the host now\./);
	});
});
