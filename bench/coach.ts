import {situationFrom} from '../source/games/uno/bot/situation.js';
import {unoCoach} from '../source/games/uno/coach/index.js';
import {choicesAmong} from '../source/games/uno/coach/ranking.js';
import {Trial} from '../source/games/uno/coach/trial.js';
import {type Move, moveText, parseMove} from '../source/games/uno/model/move.js';
import {completeView} from '../source/games/uno/view/complete.js';
import {Game, unoBot, unoPresets} from '../source/index.js';
import {itemAt} from '../source/utils/lists.js';
import {pick, seededRandom, shuffle} from '../source/utils/random.js';
import {inSlices} from '../source/utils/slices.js';
import {cpuMs, ms, progress, row} from './report.js';

const DECISIONS = 60;
/** For the second opinion. Its standard error is about half a point. */
const DEALS = 1500;
const BLUNDER = 0.08;

const sumOf = (times: readonly number[]): number => times.reduce((sum, time) => sum + time, 0);

async function timed<Result>(times: number[], work: () => Result | Promise<Result>): Promise<Result> {
	const start = cpuMs();
	const result = await work();
	times.push(cpuMs() - start);
	return result;
}

/** Appraises a player who picks at random half of the time, and checks each finding on many more deals. */
async function benchTable(preset: keyof typeof unoPresets, seats: number): Promise<void> {
	const label = `UNO, ${preset}, ${seats} players`;
	const random = seededRandom('coach', preset);
	const names = Array<string>(seats).fill('bot');
	const game = new Game(names, {rules: unoPresets[preset], shuffle: cards => shuffle(cards, random)});
	const [appraisals, tips, bots]: [number[], number[], number[]] = [[], [], []];
	const count = {flagged: 0, wronged: 0, blunders: 0, found: 0};
	game.startGame();
	while (appraisals.length < DECISIONS) {
		if (game.moves().length === 0) game.startGame();
		const view = completeView(game.view(game.actualPlayer));
		const choices = choicesAmong(view.moves.map(parseMove));
		const texts = choices.map(moveText);
		const isJudged = view.seat === 0 && choices.length > 1;
		const move = isJudged && random() < 0.5 ? pick(texts, random) : await unoBot('normal', random)(view);
		game.perform(move);
		if (!isJudged || !texts.includes(move)) continue;

		const {mistake} = await timed(appraisals, () => unoCoach.appraise(view, move, names, random));
		await timed(tips, () => unoCoach.advise(view, names, random));
		await timed(bots, () => unoBot('hard', random)(view));
		const trial = new Trial(view, situationFrom(view), random);
		await inSlices(trial.run(choices, DEALS));
		const choiceFor = (text: string): Move => itemAt(choices, texts.indexOf(text));
		const isBlunder = choices.some(other => trial.gap(other, choiceFor(move)).mean >= BLUNDER);
		const gap = mistake && trial.gap(choiceFor(mistake.better.move), choiceFor(move));
		if (gap) count.flagged++;
		if (gap && gap.mean < 2 * gap.error) count.wronged++;
		if (isBlunder) count.blunders++;
		if (isBlunder && mistake) count.found++;
		progress(label, appraisals.length, DECISIONS);
	}
	row(
		label,
		`25 choices appraised ${ms((25 * sumOf(appraisals)) / DECISIONS)}`,
		`slowest tip ${ms(Math.max(...tips))}`,
		`hard bot, 25 choices ${ms((25 * sumOf(bots)) / DECISIONS)}`,
	);
	row(
		'',
		`${count.flagged} of ${DECISIONS} flagged`,
		`${count.wronged} not confirmed`,
		`${count.found} of ${count.blunders} blunders found`,
	);
}

export async function benchCoach(): Promise<void> {
	await benchTable('simple', 2);
	await benchTable('official', 4);
	await benchTable('party', 3);
}
