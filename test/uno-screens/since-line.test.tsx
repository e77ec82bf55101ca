import {Box} from 'ink';
import {describe, expect, test} from 'vitest';
import {SinceLine} from '../../source/games/uno/ui/moments/since-line.js';
import {unoPresets} from '../../source/index.js';
import {Log} from '../../source/table/log.js';
import {pick, seededRandom} from '../../source/utils/random.js';
import {mount, mountTable} from '../support/app.js';
import {isLongRun} from '../support/long-run.js';
import {anyMove, setupOf, uno} from '../support/tables.js';
import {names} from '../support/uno.js';
import {alone, hotSeat, play} from '../support/uno-table.js';

const {official, party} = unoPresets;

describe('the line on what happened', () => {
	test.each([
		['a 0', ['R1 G1 G2', 'R0 B1 B2', 'R3 Y1 Y2'], party, ['RED 1', 'RED 0', 'draw'], "Bob's 0 moved all hands on"],
		['a swap', ['R1 G1 G2', 'R7 B1 B2'], party, ['RED 1', 'RED 7 swap 0'], 'Bob swapped cards with you'],
		[
			'a bluff',
			['+4 R1 G2', 'B3 B1 B2'],
			official,
			['+4 (BLUE)', 'challenge', 'BLUE 3'],
			'Bob caught your bluff: you took 4',
		],
		['a fair +4', ['+4 G1 G2', 'B3 B1 B2'], official, ['+4 (BLUE)', 'challenge'], 'Bob doubted you, and took 6'],
		[
			'a penalty that waits through a call',
			['R1 G1 G2', 'R+2 B1'],
			party,
			['RED 1', 'RED +2', [1, 'uno']],
			'Bob sent you +2',
		],
		[
			'a swap that a jump-in followed',
			['R1 B1 B2', 'R7 R3 G1 G2', 'R3 Y1 Y2', 'Y3 Y4'],
			{...party, jumpIn: true},
			['RED 1', 'RED 7 swap 0', 'RED 3', [0, 'RED 3'], 'draw', 'pass', 'draw', 'pass', 'draw', 'pass'],
			'Bob swapped cards with you',
		],
	])('tells %s, on the curtain and behind it', async (_, hands, rules, moves, told) => {
		const {screen} = hotSeat({hands, rules, pile: 'R9 R8 R6'});
		play(screen, ...moves);
		await screen.press('x');
		expect(screen.text()).toContain('keyboard to');
		expect(screen.text()).toContain(told);
		expect(await screen.press(' ')).toContain(told);
	});

	test('starts again with each turn', async () => {
		const {screen} = alone({hands: ['R1 R2 G1', 'Rskip R3 R4 B1']});
		play(screen, 'RED 1', 'RED skip', 'RED 3');
		expect(screen.line('Since')).toContain('Since your turn: Robo skipped you › Robo played RED 3');
		play(screen, 'RED 2', 'RED 4');
		expect(screen.line('Since').trim()).toBe('Since your turn: Robo played RED 4');
	});

	test.each([
		['Rskip', 'RED skip', 'You skipped Robo'],
		['R+2', 'RED +2', 'You made Robo take 2'],
		['Rall', 'RED skip all', 'You skipped everybody'],
	])('starts again when %s brings the turn straight back', (card, move, told) => {
		const {screen} = alone({hands: [`R1 ${card} G1 G2`, 'R3 B1 B2'], rules: {deck: 'no-mercy'}});
		play(screen, 'RED 1', 'RED 3', move);
		expect(screen.line('Since').trim()).toBe(`Since your turn: ${told}`);
	});

	const cue = (kind, seat, more = {}) => ({cue: {kind, seat, ...more}});
	function line(cues, width, rows = 1, seat = 0) {
		const since = <SinceLine story={cues} names={names(4)} seat={seat} width={width} rows={rows} />;
		return mount(<Box width={width}>{since}</Box>).text();
	}
	const start = [cue('deal'), cue('play', 0, {piece: 'RED 1'})];
	const skipped = [cue('play', 3, {piece: 'RED skip'}), cue('skip', 0)];
	const rotated = [cue('play', 1, {piece: 'RED 0'}), cue('rotate')];
	const swapped = [cue('play', 2, {piece: 'RED 7'}), cue('swap', 2, {other: 0})];
	const caught = [cue('catch', 1, {other: 0}), cue('penalty', 0, {count: 2})];
	const penalty = [cue('play', 3, {piece: 'RED +2'}), cue('penalty', 0, {count: 2}), cue('refill'), cue('skip', 0)];
	const others = [cue('play', 1, {piece: 'RED skip'}), cue('skip', 2), cue('draw', 3, {count: 3})];

	test('drops what happened to others first', () =>
		expect(line([...start, ...skipped, ...others], 24)).toBe('Di skipped you …'));

	test('does not call a penalty a skip when the pile was refilled for it', () =>
		expect(line([...start, ...penalty], 78)).toBe('Since your turn: Di made you take 2'));

	test('does not blame the first card for what was played before the story begins', () =>
		expect(line([cue('penalty', 1, {count: 2}), cue('play', 2, {piece: 'RED 1'})], 78)).not.toContain('first card'));

	test.each([
		[78, 1],
		[38, 1],
		[27, 2],
	])('keeps all that happened to the reader in %i columns and %i rows', (width, rows) => {
		const text = line(
			[...start, ...caught, ...rotated, ...swapped, ...skipped, ...penalty, ...skipped, ...others],
			width,
			rows,
		);
		for (const told of [/caught/i, /\b0\b/, /swap/, /skip/, /\+2|took 2/]) expect(text).toMatch(told);
		expect(text.split('\n').length).toBeLessThanOrEqual(rows);
	});
});

describe('the last frame before a turn names all that hit its player since their last', () => {
	const words = {
		penalty: /you take \d|(^|[:›] )(took |\+)\d/,
		skip: /skipped you|(^|[:›] )(was skipped|skip\b)/,
		swap: /swapped cards with you|(^|[:›] )(had to swap|swap\b)/,
		rotate: /0 moved all hands|(^|[:›] )[A-Z]+ 0/,
		catch: /caught you|(^|[:›] )(caught,|CAUGHT)/,
	};

	/** Worked out from the events, so that it shares nothing with the screen's own account. */
	function blowsIn(events, mover) {
		const has = (type, seat) => events.some(event => event.type === type && event.seat === seat);
		return events.flatMap(({type, seat, partner}) => {
			if (type === 'handsPassed') return [0, 1, 2, 3].filter(each => each !== mover).map(each => [each, 'rotate']);
			if (type === 'handsSwapped') return [[partner, 'swap']];
			if (type === 'caught') return [[seat, 'catch']];
			if (type === 'penaltyTaken') return [[seat, 'penalty']];
			return type === 'skipped' && !has('penaltyTaken', seat) ? [[seat, 'skip']] : [];
		});
	}

	const LONG = ['Maximiliana Wilhelma', 'Bartholomew Aloysius', 'Konstantinos Ioannis', 'Anastasia Nikolaevna'];
	const seeds = Array.from({length: isLongRun ? 10 : 1}, (_, seed) => seed);
	test.each(
		seeds.flatMap(seed => [
			[`people ${seed}`, names(4), party],
			[`bots ${seed}`, ['Ann', 'bot', 'bot', 'bot'], party],
			[`long names and jumps ${seed}`, LONG, {...party, jumpIn: true}],
		]),
	)('%s', (seed, players, rules) => {
		const screen = mountTable(new Log(setupOf(uno, players, rules, seed)), {pace: 3_600_000});
		const {table} = screen;
		const random = seededRandom(seed);
		const unread = players.map(() => new Set());
		let checked = 0;
		while (!table.log.standing.outcome) {
			const {turn, others} = table.log.standing;
			const seat = others.length > 0 && random() < 0.5 ? pick(others, random) : turn;
			const {moves, interruptions} = table.log.view(seat);
			if (seat === turn && players[seat] !== 'bot' && unread[seat].size > 0) {
				const told = screen.change({}).split('\n').at(-3).trim();
				for (const kind of unread[seat]) expect(told, `${kind} in\n${screen.text()}`).toMatch(words[kind]);
				checked += unread[seat].size;
				unread[seat].clear();
			}
			table.move(seat, anyMove(seat === turn ? moves : interruptions, random), table.version);
			for (const [hit, kind] of blowsIn(table.log.moveAt(table.log.length).events, seat)) unread[hit].add(kind);
		}
		if (!isLongRun) expect(checked).toBeGreaterThan(3);
	});
});
