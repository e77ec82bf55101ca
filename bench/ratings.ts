import {ultimate} from '../source/games/ultimate/definition.js';
import {expectedScore} from '../source/records/rating.js';
import {resultOf} from '../source/records/result.js';
import {Tally} from '../source/records/tally.js';
import {itemAt, range} from '../source/utils/lists.js';
import {seededRandom, shuffle} from '../source/utils/random.js';
import {rate, row} from './report.js';

const STRENGTHS = [600, 800, 1000, 1200, 1400];
const CLUBS = 200;

/** The ratings of players with those true strengths, after each has played about so many games against the others. */
function club(gamesEach: number, number: number): number[] {
	const random = seededRandom('club', number);
	const tally = new Tally(({id}) => id, {isAmongPeople: true});
	const strengths = [...STRENGTHS];
	for (const time of range(1, (gamesEach * STRENGTHS.length) / 2)) {
		shuffle(strengths, random);
		const [one, other] = [itemAt(strengths, 0), itemAt(strengths, 1)];
		const players = [one, other].map(strength => ({id: `${strength}`, name: `${strength}`}));
		const places = random() < expectedScore(one, other) ? [[0], [1]] : [[1], [0]];
		const result = resultOf({game: ultimate, players, rules: {}, seed: '', number: 0}, {places}, time);
		if (result) tally.add(result);
	}
	return STRENGTHS.map(strength => tally.recordOf(ultimate.id, `${strength}`).rating.value);
}

export function benchRatings(): void {
	for (const gamesEach of [10, 50, 200]) {
		const clubs = range(1, CLUBS).map(number => club(gamesEach, number));
		const inOrder = clubs.filter(ratings => ratings.slice(1).every((rating, below) => rating > itemAt(ratings, below)));
		const means = STRENGTHS.map(
			(_, player) => clubs.reduce((sum, ratings) => sum + itemAt(ratings, player), 0) / CLUBS,
		);
		row(
			`${gamesEach} games each`,
			`all in order in ${rate(inOrder.length, CLUBS)}`,
			`means ${means.map(Math.round).join(' ')}`,
		);
	}
}
