import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {Preferences} from '../../source/settings/preferences.js';
import {KEY} from '../support/screen.js';
import {alone, hotSeat, play} from '../support/uno-table.js';

const {official, party} = unoPresets;
const HANDS = ['R1 R+2 Rskip R7 R0 +4', 'R3 G+2 Y4', 'R1 B1 B2', 'R6 Y2 Y3'];
const withAnn = hand => [hand, ...HANDS.slice(1)];

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']}));
afterEach(() => void vi.useRealTimers());

function after(screen, milliseconds) {
	vi.advanceTimersByTime(milliseconds);
	return screen.change({});
}

/** A moment covers the pile. */
const hasMoment = screen => !screen.text().includes('Pile');

// Motion is off unless a test turns it on. In ASCII a moment's word can be read.
describe('a moment', () => {
	test.each([
		['a +2', {}, ['RED +2'], '+2', 'You made Robo take 2'],
		['a +4', {}, ['+4 (BLUE)'], '+4', 'You made Robo take 4'],
		['a stack', {rules: party}, ['RED +2', 'GREEN +2'], '+4', 'Robo sent +4 to Chip'],
		['a stack taken', {rules: party}, ['RED +2', 'GREEN +2', 'accept'], '+4', 'Robo made Chip take 4'],
		['a skip', {}, ['RED skip'], 'SKIP', 'You skipped Robo'],
		[
			'a catch',
			{rules: official, hands: withAnn('R1 R2')},
			['RED 1', [2, 'catch']],
			'CAUGHT!',
			'Chip caught you without UNO: +2',
		],
		['a jump-in', {rules: {jumpIn: true}}, ['RED 1', [2, 'RED 1']], 'JUMP IN!', 'Chip jumped in'],
		['a swap', {rules: party}, ['RED 7 swap 2'], 'SWAP', "You took Chip's cards"],
		['a 0', {rules: party}, ['RED 0'], 'SWITCH!', 'Your 0 moved all hands on'],
	])('shows %s for two seconds', (_, position, moves, word, caption) => {
		const {screen} = alone({hands: HANDS, ...position}, {ascii: true});
		for (const move of moves) {
			after(screen, 400);
			play(screen, move);
		}
		const table = after(screen, 1900).split('\n').slice(0, 14);
		const captionAt = table.findIndex(row => row.includes(caption));
		expect(captionAt, screen.text()).toBeGreaterThan(0);
		expect(table.slice(captionAt - 6, captionAt - 1).map(row => row.slice(30, 50).trim())).toContain(word);
		after(screen, 100);
		expect(hasMoment(screen)).toBe(false);
	});

	test.each([
		['R1 R2 +4', 'BLUFF!', 'Robo caught your bluff: you took 4'],
		['G1 G2 +4', 'FAIR!', 'Robo doubted you, and took 6'],
	])('a challenge of %s asks first, and then says %s', (hand, word, caption) => {
		const {screen} = alone({hands: withAnn(hand), rules: official}, {ascii: true});
		play(screen, '+4 (BLUE)');
		after(screen, 2000);
		expect(play(screen, 'challenge')).toMatch(/BLUFF\?[\s\S]*A challenge!/);
		expect(after(screen, 600)).toContain(word);
		expect(after(screen, 1900).split(caption)).toHaveLength(3);
	});

	test('waits until the one before it has been seen, so that nothing flashes and nothing is lost', () => {
		const {screen} = alone({hands: ['Rskip R1 R2', 'R3 R4', 'R+2 B1 B2', 'R6 Y2']}, {ascii: true});
		play(screen, 'RED skip');
		after(screen, 100);
		expect(play(screen, 'RED +2')).toContain('SKIP');
		expect(after(screen, 230)).toContain('SKIP');
		expect(after(screen, 20)).not.toContain('SKIP');
		expect(hasMoment(screen)).toBe(true);
	});

	test('ends with a key, which also does its work', async () => {
		const {screen} = alone({hands: ['Rskip R1 R2', 'G3 G4']});
		play(screen, 'RED skip');
		expect(hasMoment(screen)).toBe(true);
		expect(await screen.press(KEY.right)).toContain('play RED 2');
		expect(hasMoment(screen)).toBe(false);
	});

	test('is not ended by the key that brought it about, and shows over the curtain', async () => {
		const {screen} = hotSeat({hands: ['Rskip G1 G2', 'G3 G4', 'B1 B2']});
		expect(await screen.press(' ', KEY.enter)).toMatch(/Ann skipped Bob[\s\S]*keyboard to Cy/);
		expect(hasMoment(screen)).toBe(true);
		expect(await screen.press(' ')).toContain("Cy's hand");
		expect(hasMoment(screen)).toBe(false);
	});

	test('follows the card once that has landed, with motion on', () => {
		const {screen} = alone({hands: HANDS}, {ascii: true, mayMove: () => true});
		after(screen, 1000);
		expect(play(screen, 'RED skip')).not.toContain('SKIP');
		for (let frame = 0; frame < 5; frame++) after(screen, 100);
		expect(screen.text()).toContain('SKIP');
	});
});

describe("a bot's remarks", () => {
	/** What the other seat says to each of a row of blows. */
	function remarks(botsHand, pile, look = {}) {
		const blows = ['RED skip', 'GREEN skip', 'BLUE skip', 'BLUE +2', 'GREEN +2', 'RED +2'];
		const {screen} = alone({hands: ['Rskip Gskip Bskip B+2 G+2 R+2 Y1 Y2', botsHand], pile}, look);
		return blows.map(blow => {
			after(screen, 2000);
			return play(screen, blow).match(/[“"](.+)[”"]/)?.[1];
		});
	}

	test('come now and then, and are the same whatever it holds or draws', () => {
		const said = remarks('Y3 Y4 Y5', 'Y6 Y7');
		expect(new Set(said.map(Boolean))).toEqual(new Set([true, false]));
		expect(remarks('+4 Wild R1', '+4 Wild')).toEqual(said);
	});

	test('can be turned off', () =>
		expect(remarks('Y3 Y4 Y5', '', {preferences: new Preferences({remarks: false})}).filter(Boolean)).toEqual([]));
});

describe('a drawn card', () => {
	const position = {hands: ['G1 G2', 'G3 G4'], pile: 'B9', rules: official};
	async function turnAfter({screen, table}, milliseconds) {
		after(screen, milliseconds);
		await screen.press();
		return table.log.standing.turn;
	}

	test('that does not fit passes by itself against bots, once it has been seen', async () => {
		const game = alone(position);
		expect(await game.screen.press('d')).toContain('You drew BLUE 9');
		expect(await turnAfter(game, 1400)).toBe(0);
		expect(await turnAfter(game, 100)).toBe(1);
	});

	test.each([
		['if it fits', alone, {pile: 'R9'}, ['d']],
		['among people', hotSeat, {}, [' ', 'd']],
		['after an undo', alone, {}, ['d', 'd', 'z']],
		['under a menu', alone, {}, ['d', KEY.escape]],
	])('waits %s', async (_, seating, changes, keys) => {
		const game = seating({...position, ...changes});
		await game.screen.press(...keys);
		expect(await turnAfter(game, 10_000)).toBe(0);
		expect(game.table.log.view(0).phase.kind).toBe('drawn');
	});
});
