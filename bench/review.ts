import type {GameDefinition} from '../source/core/game-definition.js';
import type {Rules} from '../source/core/rule-book.js';
import {inPlay} from '../source/core/view.js';
import {games} from '../source/games/index.js';
import {unoPresets} from '../source/index.js';
import {english} from '../source/messages/translate.js';
import {Review} from '../source/review/review.js';
import {Log} from '../source/table/log.js';
import {range} from '../source/utils/lists.js';
import {cpuMs, median, ms, progress, row} from './report.js';

const GAMES = 3;

interface Kind {
	readonly label: string;
	readonly game: GameDefinition;
	readonly seats: number;
	readonly rules: Rules;
}

/** Every game as it comes, and then the larger ways to play it. */
function kindsOf(game: GameDefinition): Kind[] {
	const larger: Record<string, Omit<Kind, 'game'>[]> = {
		uno: [{label: 'UNO, 4 players, official to 500', seats: 4, rules: unoPresets.official}],
		tictactoe: [{label: 'Tic-tac-toe, 9 x 9', seats: 2, rules: {size: 9}}],
	};
	return [{label: english(game.title), seats: 2, rules: {}}, ...(larger[game.id] ?? [])].map(kind => ({...kind, game}));
}

async function playedOut({game, seats, rules}: Kind, number: number): Promise<Log> {
	const players = range(1, seats).map(seat => ({id: `${seat}`, name: `Bot ${seat}`}));
	const log = new Log({game, players, rules: game.ruleBook.resolve(rules, seats), seed: 'review', number});
	for (let {turn} = log.standing; turn !== undefined; {turn} = log.standing) {
		const move = await game.think('normal', inPlay(log.view(turn)), log.random('bot'));
		log.append({type: 'move', seat: turn, events: log.decide(turn, move)});
	}
	return log;
}

/** The baseline: the CPU that the hard bot needs to choose the judged moves, from every eighth of them. */
async function hardBotMs(log: Log, numbers: readonly number[]): Promise<number> {
	const sample = numbers.filter((_, index) => index % 8 === 0);
	const start = cpuMs();
	for (const number of sample) {
		await log.setup.game.think('hard', inPlay(log.view(log.moveAt(number).seat, number - 1)), log.random('bot'));
	}
	return ((cpuMs() - start) * numbers.length) / sample.length;
}

export async function benchReview(): Promise<void> {
	for (const kind of games.flatMap(({definition}) => kindsOf(definition))) {
		const runs: {time: number; cpu: number; moves: number; baseline: number}[] = [];
		for (const number of range(1, GAMES)) {
			const log = await playedOut(kind, number);
			const [start, used] = [performance.now(), cpuMs()];
			const {points, problem} = await new Review(log, 0).ended;
			const [time, cpu] = [performance.now() - start, cpuMs() - used];
			if (problem) throw new Error(english(problem));
			const judged = points.map(point => point.number).filter(each => each > 0);
			runs.push({time, cpu, moves: log.length, baseline: await hardBotMs(log, judged)});
			progress(kind.label, number, GAMES);
		}
		const times = runs.map(({time}) => time);
		row(
			`Review of ${kind.label}`,
			`${median(runs.map(({moves}) => moves))} moves`,
			`median ${ms(median(times))}`,
			`worst ${ms(Math.max(...times))}`,
			`CPU median ${ms(median(runs.map(({cpu}) => cpu)))}, worst ${ms(Math.max(...runs.map(({cpu}) => cpu)))}`,
			`the hard bot's CPU ${ms(median(runs.map(({baseline}) => baseline)))}`,
		);
	}
}
