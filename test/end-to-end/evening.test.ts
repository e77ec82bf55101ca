import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cellName} from '../../source/core/cells.js';
import {launchImpatient} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {isLongRun} from '../support/long-run.js';
import {isOver, place, playUno} from '../support/players.js';
import {KEY} from '../support/screen.js';
import {newKey, openSsh, serveImpatient, visit} from '../support/ssh.js';
import {declineSeat, openTable, pastWelcome, seesPlayer} from '../support/visitor.js';

const CENTRE = [1, 1];
/** Won by x, who moves first. */
const X_WINS = [CENTRE, [1, 0], [0, 0], [0, 1], [2, 2]];
const O_WINS = [[1, 0], CENTRE, [0, 1], [0, 0], [2, 0], [2, 2]];

/** Plays some of a game's cells. */
async function mark(screenOf, players, cells, {from = 0, to = cells.length} = {}) {
	for (let move = from; move < to; move++) {
		const name = players[move % 2];
		const screen = screenOf(name);
		await screen.sees(new RegExp(`(${name}'s|Your) turn\\. Place`));
		await place(screen, cells[move]);
		await screen.sees(`${name} marked ${cellName(cells[move].join(' '))}`);
	}
}

/** Whoever has a screen to themselves reads "You win", and is `owner`. */
async function winnerOn(screen, owner = undefined) {
	await screen.until(() => isOver(screen));
	return screen.text.includes('★ You win! ★') ? owner : /★ (\w+) wins! ★/.exec(screen.text)[1];
}

async function stepHandSize(screen, key, sizes) {
	await screen.choose('House rules');
	await screen.pointAt('Hand size');
	for (const size of sizes) {
		screen.send(key);
		await screen.sees(new RegExp(`Hand size +◄ ${size}\\b`));
	}
	screen.send(KEY.escape);
	await screen.sees('Start the game');
}

async function changePlan(screen) {
	await screen.pressButton('Change game or rules');
	await screen.sees('Start the game');
}

async function start(screen) {
	screen.send(KEY.home);
	await screen.sees('► Start the game');
	screen.send(KEY.enter);
	await screen.until(() => !screen.text.includes('Start the game'));
}

async function chooseAbout(screen, name, choice) {
	screen.send(KEY.escape);
	// The guard of the screen before may still be up.
	await screen.sees(/► Continue[\s\S]*Enter choose/);
	await screen.choose('Players');
	await screen.sees('Back');
	await screen.choose(name);
	await screen.choose(choice);
}

/** The wins beside each name in the panel of players. */
const tallyOn = ({text}) =>
	Object.fromEntries([...text.matchAll(/│ │[ ►]+(\w+) .* (\d+) │$/gm)].map(([, name, wins]) => [name, Number(wins)]));

const tallyOf = (names, winners) =>
	Object.fromEntries(names.map(name => [name, winners.filter(winner => winner === name).length]));

test('an evening at one keyboard keeps its people and their wins through every change, and a kill -9', async () => {
	const rules = ['--rules', 'official', '--rule', 'target=0', '--rule', 'hand-size=1'];
	let screen = launchImpatient(['uno', 'Ann', 'Bob', 'Cy', ...rules, '--seed', 'evening', '--pace', '0']);
	await playUno([screen]);
	const winners = [await winnerOn(screen)];

	await changePlan(screen);
	await stepHandSize(screen, KEY.right, [2]);
	await start(screen);
	await screen.sees(/Game 2[\s\S]*1 +Ann .*▌▌ +2\b[\s\S]*Pass the keyboard to Bob/);
	await chooseAbout(screen, 'Ann', 'Hand the seat to a bot');
	await screen.sees('Ann handed the seat to a bot, Robo.');
	await chooseAbout(screen, 'Robo', 'Somebody new takes over');
	screen.send('Di', KEY.enter);
	await screen.sees("Di took over Robo's seat.");
	await playUno([screen]);
	winners.push(await winnerOn(screen));

	await changePlan(screen);
	await screen.choose('Game');
	await seesPlayer(screen, 'Bob', 'next up');
	await seesPlayer(screen, 'Ann', 'watching');
	await start(screen);
	await mark(() => screen, ['Cy', 'Di'], O_WINS);
	winners.push(await winnerOn(screen));
	await screen.sees('Next: Bob and Di.');
	await screen.pressButton('Next game');
	await mark(() => screen, ['Bob', 'Di'], X_WINS, {to: 2});

	screen.child.kill('SIGKILL');
	await screen.exited;
	screen = launchImpatient(['resume'], {home: screen.home});
	await mark(() => screen, ['Bob', 'Di'], X_WINS, {from: 2});
	winners.push(await winnerOn(screen));

	await changePlan(screen);
	await screen.sees('4 games played');
	await seesPlayer(screen, 'Di', 'next up');
	expect(winners.slice(2)).toEqual(['Di', 'Bob']);
	expect(tallyOn(screen)).toEqual(tallyOf(['Ann', 'Bob', 'Cy', 'Di'], winners));
});

test.runIf(isLongRun)(
	'an evening over SSH keeps its code, its people and their wins through every change, and a kill -9',
	async () => {
		const names = ['ann', 'bob', 'cy'];
		const folder = scratch();
		const keys = Object.fromEntries(names.map(name => [name, newKey()]));
		for (const name of names) writeFileSync(join(folder, name), keys[name], {mode: 0o600});
		const hasOpenSsh = !spawnSync('ssh', ['-V']).error;
		const connect = (server, name, code) =>
			hasOpenSsh
				? pastWelcome(openSsh(server, name, join(folder, name), code))
				: visit(server, name, {privateKey: keys[name], code});

		const first = await serveImpatient(['--open', '--seed', 'evening']);
		const at = {ann: await connect(first, 'ann')};
		const screenOf = name => at[name];
		const code = await openTable(at.ann, 'UNO');
		at.bob = await connect(first, 'bob', code);
		await stepHandSize(at.ann, KEY.left, [6, 5, 4, 3, 2, 1]);
		await seesPlayer(at.ann, 'bob');
		await start(at.ann);
		await playUno([at.ann, at.bob]);
		const winners = [await winnerOn(at.bob, 'bob')];

		await changePlan(at.ann);
		await stepHandSize(at.ann, KEY.right, [2]);
		await start(at.ann);
		// Nobody's result is closed for them.
		await at.ann.sees('Your turn');
		expect(isOver(at.bob)).toBe(true);
		await at.bob.pressButton('Go on');
		await at.bob.sees(/bob's hand .*· 2 cards/);
		at.cy = await connect(first, 'cy', code);
		await declineSeat(at.cy);
		await chooseAbout(at.bob, 'bob', 'Hand the seat to a bot');
		await at.cy.sees('bob handed the seat to a bot, Robo.');
		await chooseAbout(at.cy, 'Robo', 'Take over this seat');
		await at.cy.sees(/cy's hand .*· 2 cards/);
		await playUno([at.ann, at.cy]);
		winners.push(await winnerOn(at.bob, 'bob'));

		await changePlan(at.ann);
		await at.ann.choose('Game');
		await at.bob.pointAt('Take a seat');
		await at.bob.sees('Enter choose');
		at.bob.send(KEY.enter);
		await seesPlayer(at.ann, 'bob', 'next up');
		await start(at.ann);
		await at.cy.pressButton('Go on');
		await mark(screenOf, ['ann', 'cy'], O_WINS);
		winners.push(await winnerOn(at.bob, 'bob'));
		await Promise.all([at.bob, at.cy].map(screen => screen.pressButton('Next game')));
		await mark(screenOf, ['bob', 'cy'], X_WINS, {to: 2});

		first.child.kill('SIGKILL');
		await first.exited;
		const second = await serveImpatient(['--open'], {home: first.home});
		for (const name of names) at[name] = await connect(second, name, code);
		await at.ann.sees('cy marked b1');
		await mark(screenOf, ['bob', 'cy'], X_WINS, {from: 2});
		winners.push(await winnerOn(at.ann, 'ann'));

		await changePlan(at.ann);
		await Promise.all([at.bob, at.cy].map(screen => screen.pressButton('Go on')));
		expect(winners.slice(2)).toEqual(['cy', 'bob']);
		for (const screen of Object.values(at)) {
			await screen.sees(new RegExp(`Table ${code}.*4 games played`));
			await seesPlayer(screen, 'cy', '(you, )?next up');
			expect(tallyOn(screen)).toEqual(tallyOf(names, winners));
		}
	},
);
