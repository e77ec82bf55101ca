import {setTimeout} from 'node:timers/promises';
import {expect, onTestFinished, test, vi} from 'vitest';
import {languageCodes, loadLanguage} from '../../source/messages/languages.js';
import {FEW_SCREENS} from '../../source/ssh/screens/pool.js';
import {range} from '../../source/utils/lists.js';
import {pick} from '../../source/utils/random.js';
import {ESCAPE} from '../support/random-keys.js';
import {KEY} from '../support/screen.js';
import {host, inLineMode, newKey, visit} from '../support/ssh.js';
import {lacksSshd, startSshd} from '../support/sshd.js';
import {amount, isStress, report, stressRandom} from '../support/stress.js';
import {until} from '../support/until.js';

const ARROWS = [KEY.left, KEY.right, KEY.right, KEY.up, KEY.down];
const KEYS_A_LIFE = 200;

/** Past the question about their name, in their own language. */
async function arrive(entrance, {language, privateKey}, code = undefined) {
	const t = await loadLanguage(language);
	const env = {LANG: `${language}_XX.UTF-8`};
	const screen = await visit(entrance, language, {privateKey, code, env});
	if (screen.text.includes(t('welcome.question'))) screen.send(KEY.enter);
	await screen.until(() => !screen.text.includes(t('welcome.question')));
	return Object.assign(screen, {t});
}

/** An Enter that the hints do not offer would keep the guard up. */
function enterOrArrow(lines, random) {
	return lines.at(-1).includes('Enter') && random() < 0.6 ? KEY.enter : pick(ARROWS, random);
}

/** Mostly what gets a game played. */
function keyFor({lines, t}, random) {
	if (lines.at(-1).includes(`Esc ${t('hint.back')}`)) return ESCAPE;
	return enterOrArrow(lines, random);
}

/** Somebody who opens puzzles and presses keys in them, on the same thread as the players. */
async function puzzle(screen, random) {
	if (screen.lines[0].includes('Lobby')) await screen.choose('Puzzles');
	const isAtExit = /► Back/.test(screen.text);
	screen.send(isAtExit ? KEY.up : enterOrArrow(screen.lines, random));
}

const movesOf = log => range(1, log.length).map(number => log.moveAt(number));

test.runIf(isStress && !lacksSshd).each(['party', 'flip', 'no-mercy'])(
	'every language plays a slow game of %s through a tunnel, and neither a killed thread nor a lost tunnel costs a move',
	async preset => {
		const random = stressRandom('threads', preset);
		const sshd = await startSshd();
		vi.stubEnv('PATH', sshd.env.PATH);
		onTestFinished(() => vi.unstubAllEnvs());
		const server = await host({open: true, workers: 2, via: {host: 'relay'}, maxConnections: 40});
		await Promise.all(range(1, FEW_SCREENS).map(number => visit(server, `idler${number}`, {columns: 40, rows: 16})));
		const opener = await inLineMode(server, 'opener');
		opener.type('new uno');
		const [, code] = await opener.hears(/with the code ([A-Z]+)/);
		const party = server.lobby.parties.called(code);
		const people = languageCodes.map(language => ({language, privateKey: newKey()}));
		const enter = () => Promise.all(people.map(person => arrive(server.tunnel.route, person, code)));
		let screens = await enter();
		let solver = await visit(server, 'solver');
		for (const line of ['stand', `rules ${preset}`, 'rule target=10000', 'clock 1d', 'start']) opener.type(line);
		await opener.hears('The first card');
		const {log} = party.table;
		const counts = {threadsKilled: 0, tunnelsLost: 0};

		for (const life of range(1, amount(3, 30))) {
			for (const _ of range(1, KEYS_A_LIFE)) {
				const toMove = screens.find(({t}) => t.language === log.names[log.standing.turn]);
				const screen = toMove && random() < 0.8 ? toMove : pick(screens, random);
				screen.send(keyFor(screen, random));
				if (random() < 0.2) await puzzle(solver, random);
				await setTimeout(10 + 30 * random());
			}
			const made = movesOf(log);
			// After three lost threads the main one would draw, so the players come anew before that.
			if (life % 3 === 0) {
				await sshd.stop();
				await until(() => server.tunnel.problem);
				await sshd.start();
				await until(() => !server.tunnel.problem);
				solver.client.destroy();
				[screens, solver] = [await enter(), await visit(server, 'solver')];
				counts.tunnelsLost++;
			} else {
				const all = [...screens, solver];
				for (const screen of all) screen.raw = '';
				await Promise.all(server.screens.threads.map(thread => thread.terminate()));
				for (const screen of all) await screen.until(() => /\?1049h.*\?2026l/s.test(screen.raw));
				counts.threadsKilled++;
			}
			expect(party.members).toHaveLength(people.length + 1);
			expect(log.seats.filter(({bot}) => bot)).toEqual([]);
			expect(movesOf(party.table.log).slice(0, made.length)).toEqual(made);
		}
		report('threads', {preset, ...counts, moves: log.length});
		expect(log.length).toBeGreaterThan(counts.threadsKilled);
		expect(server.lines.filter(line => /failed/.test(line))).toEqual([]);
	},
);
