// `tune GENERATIONS [DECK]` tunes the UNO bots' weights for a deck and writes them to weights.json. Its seeds all begin
// with "tune", and the benchmark's never do, so the published figures come from games that the tuning has not seen.
import {readFileSync, writeFileSync} from 'node:fs';
import {measuredRules, opponents} from '../bench/opponents.js';
import {progress} from '../bench/report.js';
import {OpponentModel} from '../source/games/uno/bot/opponent-model.js';
import {PlayOut} from '../source/games/uno/bot/play-out.js';
import {strengthOf} from '../source/games/uno/bot/strength.js';
import {type MoveWeights, type StrengthWeights, type Weights, weightsFor} from '../source/games/uno/bot/weights.js';
import {resumeGame} from '../source/games/uno/game.js';
import type {DeckName} from '../source/games/uno/model/rules.js';
import {actualHand, newState, type UnoState} from '../source/games/uno/model/state.js';
import {legalMoves} from '../source/games/uno/rules/legal-moves.js';
import {range} from '../source/utils/lists.js';
import {type Random, seededRandom} from '../source/utils/random.js';

const GENERATIONS = Number(process.argv[2] ?? 400);
const RULES = measuredRules[(process.argv[3] ?? 'classic') as DeckName];
const FILE = 'source/games/uno/bot/weights.json';
const PAIRS = 4000;
const FITTED_ROUNDS = 150_000;

function mapWeights<Named extends Record<string, number>>(
	weights: Named,
	change: (weight: number, name: string, index: number) => number,
): Named {
	const entries = Object.entries(weights).map(([name, weight], index) => [name, change(weight, name, index)]);
	return Object.fromEntries(entries);
}

function deal(seats: number, random: Random): {state: UnoState; round: PlayOut} {
	const state = newState(range(1, seats).map(String), RULES, []);
	resumeGame(state, random).startGame();
	return {state, round: new PlayOut(state, OpponentModel.none(seats), random)};
}

/** 1 if the weights win the numbered round. Seats alternate, and in a duel so do the opponents. */
function outcome(weights: MoveWeights, seats: number, number: number): number {
	const random = seededRandom('tune', number);
	const {state, round} = deal(seats, random);
	const opponent = seats === 2 && number % 4 < 2 ? opponents.random : opponents.greedy;
	while (round.winner === undefined) {
		if (state.actualPlayer === number % seats) round.step(weights);
		else round.perform(opponent(actualHand(state), legalMoves(state), random));
	}
	return round.winner === number % seats ? 1 : 0;
}

/** An evolution strategy: each deal is played with the weights nudged one way and the opposite way. */
function tuneMoves(seats: number): MoveWeights {
	const random = seededRandom('tune', 'nudges');
	// Weights that multiply a count of cards have several times the effect of the others.
	const scale = (name: string): number => (/PerCard|^kept|^namedColor$/.test(name) ? 0.25 : 1);
	let weights: MoveWeights = weightsFor(RULES, seats).move;
	for (let generation = 0; generation < GENERATIONS; generation++) {
		const slope = Object.keys(weights).map(() => 0);
		for (let pair = 0; pair < PAIRS; pair++) {
			const signs = slope.map(() => (random() < 0.5 ? -1 : 1));
			const nudged = (by: number): MoveWeights =>
				mapWeights(weights, (weight, name, index) => weight + by * scale(name) * (signs[index] ?? 0));
			const number = generation * PAIRS + pair;
			const gain = outcome(nudged(0.5), seats, number) - outcome(nudged(-0.5), seats, number);
			for (const [index, sign] of signs.entries()) slope[index] = (slope[index] ?? 0) + (gain * sign) / PAIRS;
		}
		const step = 30 * (1 - generation / GENERATIONS) + 2;
		weights = mapWeights(weights, (weight, name, index) => weight + step * scale(name) * (slope[index] ?? 0));
		progress(`moves for ${seats}`, generation + 1, GENERATIONS);
	}
	return weights;
}

/** Logistic regression of who won on the hands, over rounds in which the tuned heuristic plays itself. */
function fitStrength(seats: number, moveWeights: MoveWeights): StrengthWeights {
	const blank = mapWeights(weightsFor(RULES, seats).strength, () => 0);
	// Strength is linear in its weights, so weighing with a single 1 reads off one feature.
	const probes = Object.keys(blank).map(probed => mapWeights(blank, (_, name) => (name === probed ? 1 : 0)));
	const random = seededRandom('tune', 'strength');
	let fitted = probes.map(() => 0);
	for (let number = 0; number < FITTED_ROUNDS; number++) {
		const {state, round} = deal(seats, random);
		const samples: number[][][] = [];
		while (round.winner === undefined) {
			if (state.phase.kind === 'turn' && random() < 0.15) {
				samples.push(state.players.map((_, seat) => probes.map(probe => strengthOf(state, seat, probe))));
			}
			round.step(moveWeights);
		}
		const step = 0.004 * (1 - number / FITTED_ROUNDS) ** 2;
		for (const bySeat of samples) {
			const odds = bySeat.map(features => Math.exp(sum(features.map((feature, index) => feature * fitted[index]))));
			const errors = odds.map((each, seat) => (seat === round.winner ? 1 : 0) - each / sum(odds));
			fitted = fitted.map(
				(weight, index) => weight + step * sum(errors.map((error, seat) => error * bySeat[seat][index])),
			);
		}
		progress(`strength for ${seats}`, number + 1, FITTED_ROUNDS);
	}
	return mapWeights(blank, (_, __, index) => fitted[index]);
}

function sum(values: readonly number[]): number {
	return values.reduce((total, value) => total + value, 0);
}

function tune(seats: number): Weights {
	const rounded = (weight: number): number => Number(weight.toFixed(3));
	const move = mapWeights(tuneMoves(seats), rounded);
	return {move, strength: mapWeights(fitStrength(seats, move), rounded)};
}

const tuned = {two: tune(2), more: tune(4)};
const all = {...JSON.parse(readFileSync(FILE, 'utf8')), [RULES.deck]: tuned};
writeFileSync(FILE, `${JSON.stringify(all, undefined, '\t')}\n`);
