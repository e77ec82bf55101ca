import {cardOf} from '../source/games/uno/model/decks/card-texts.js';
import {moveText, parseMove} from '../source/games/uno/model/move.js';
import {type BotLevel, Game, type UnoRules, type UnoView, unoBot, unoPresets} from '../source/index.js';
import {seededRandom, shuffle} from '../source/utils/random.js';
import {measuredRules, opponents} from './opponents.js';
import {median, progress, rate, row} from './report.js';
import {benchUltimateBots} from './ultimate.js';

type Entrant = BotLevel | keyof typeof opponents;
type Decide = () => string | Promise<string>;
/** Plays the numbered game, passing the tested bot's decisions through `timed`, and says whether that bot won. */
type Match = (number: number, timed: (decide: Decide) => Promise<string>) => Promise<boolean>;

async function tournament(label: string, games: number, match: Match): Promise<void> {
	const quick: number[] = [];
	const searched: number[] = [];
	let wins = 0;
	const timed = async (decide: Decide): Promise<string> => {
		const start = performance.now();
		const decision = decide();
		const move = await decision;
		(typeof decision === 'string' ? quick : searched).push(performance.now() - start);
		return move;
	};
	for (let number = 0; number < games; number++) {
		if (await match(number, timed)) wins++;
		progress(label, number + 1, games);
	}
	// Forced moves take no search, and would flatter a searching bot's median.
	const times = searched.length > 0 ? searched : quick;
	const worst = times.reduce((most, time) => Math.max(most, time), 0);
	row(`${label} (${games})`, rate(wins, games), `median ${median(times).toFixed(2)} ms, worst ${worst.toFixed(0)} ms`);
}

function unoPlayer(entrant: Entrant, seed: string): (view: UnoView) => string | Promise<string> {
	const random = seededRandom(seed);
	if (entrant === 'random' || entrant === 'greedy')
		return ({hand, moves}) => moveText(opponents[entrant](hand.map(cardOf), moves.map(parseMove), random));
	return unoBot(entrant, random);
}

/** In teams, the tested bot takes both seats of one. */
function unoMatch(tested: Entrant, rival: Entrant, seats: number, rules: UnoRules): Match {
	return async (number, timed) => {
		const seed = `bench ${number}`;
		const random = seededRandom(seed);
		const names = Array.from({length: seats}, (_, seat) => `${seat}`);
		const game = new Game(names, {rules, shuffle: cards => shuffle(cards, random)});
		const [bot, others] = [unoPlayer(tested, `${seed} bot`), unoPlayer(rival, `${seed} rival`)];
		game.startGame();
		const own = game.view().teams?.find(team => team.includes(number % seats)) ?? [number % seats];
		for (;;) {
			const view = game.view(game.actualPlayer);
			if (view.turn === undefined) return own.some(seat => seat === view.winner);
			game.perform(await (own.includes(view.turn) ? timed(() => bot(view)) : others(view)));
		}
	};
}

const variants = {
	teams: {...measuredRules.classic, mode: 'teams'},
	official: {...unoPresets.official, target: 0},
	party: unoPresets.party,
	'no-mercy': measuredRules['no-mercy'],
	flip: measuredRules.flip,
} as const satisfies Record<string, UnoRules>;

const unoMatches: readonly (readonly [Entrant, Entrant, seats: number, rounds: number, (keyof typeof variants)?])[] = [
	['greedy', 'random', 2, 20_000],
	['easy', 'random', 2, 20_000],
	['normal', 'random', 2, 20_000],
	['normal', 'greedy', 2, 20_000],
	['normal', 'greedy', 4, 20_000],
	['hard', 'random', 2, 3000],
	['hard', 'greedy', 2, 3000],
	['hard', 'normal', 2, 2000],
	['hard', 'greedy', 4, 2000],
	['normal', 'greedy', 4, 20_000, 'teams'],
	['hard', 'greedy', 4, 2000, 'teams'],
	['hard', 'normal', 2, 2000, 'official'],
	['hard', 'normal', 2, 2000, 'party'],
	['normal', 'greedy', 2, 20_000, 'no-mercy'],
	['hard', 'normal', 2, 2000, 'no-mercy'],
	['normal', 'greedy', 2, 20_000, 'flip'],
	['hard', 'normal', 2, 2000, 'flip'],
];

/** `share` shortens the matches of searching bots. Only those whose labels `wanted` matches are played. */
export async function benchBots(share: number, wanted = /./): Promise<void> {
	const run = async (label: string, games: number, match: Match): Promise<void> => {
		if (wanted.test(label)) await tournament(label, label.includes('hard') ? Math.ceil(games * share) : games, match);
	};
	for (const [tested, rival, seats, rounds, variant] of unoMatches) {
		const rivals = seats > 2 && variant !== 'teams' ? `${seats - 1} ${rival}` : rival;
		const match = unoMatch(tested, rival, seats, variant ? variants[variant] : measuredRules.classic);
		await run(`UNO ${tested} v ${rivals}${variant ? `, ${variant}` : ''}`, rounds, match);
	}
	await benchUltimateBots(share, wanted);
}
