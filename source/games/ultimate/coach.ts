import {cellPiece} from '../../core/cells.js';
import type {Advice, Appraisal, Coach} from '../../core/coach.js';
import type {ViewInPlay} from '../../core/view.js';
import {type Message, msg} from '../../messages/message.js';
import {itemAt} from '../../utils/lists.js';
import type {Random} from '../../utils/random.js';
import {inSlices, type Work} from '../../utils/slices.js';
import {type Finding, search, winningCell} from './bot/search.js';
import {completes, HARD_PLAY_OUTS} from './bot/think.js';
import {boardOf, cellOf, moveOf, placeName} from './places.js';
import type {Ultimate} from './ultimate.js';
import {gameOf, type UltimateView} from './view.js';

/** For each search of an appraisal. It makes one for a best move, and up to four for a mistake. */
const PLAY_OUTS = 2500;

/** A smaller difference between two estimates can be luck. */
const NOISE = 0.12;

type Estimate = Pick<Finding, 'chance' | 'isProved'>;

/** The best move first. Of several proved wins, the search would take any. */
function* rank(game: Ultimate, playOuts: number, random: Random): Work<Finding[]> {
	const cell = winningCell(game);
	return cell >= 0 ? [{cell, chance: 1, visits: 1, isProved: true}] : yield* search(game, playOuts, random);
}

/** A search of its own for one move, since the search for the best one hardly looks at the others. */
function* estimate(game: Ultimate, cell: number, random: Random): Work<Estimate> {
	const next = game.after(cell);
	if (next.result !== undefined) return {chance: next.result === 'draw' ? 0.5 : 1, isProved: true};
	const answers = yield* rank(next, PLAY_OUTS, random);
	const {chance} = itemAt(answers, 0);
	return {chance: 1 - chance, isProved: isSettled(answers)};
}

/** Whether the first finding is certainly what the position is worth. */
function isSettled(findings: readonly Finding[]): boolean {
	const {chance, isProved} = itemAt(findings, 0);
	return isProved && (chance === 1 || findings.every(other => other.isProved));
}

const isWorse = (made: Estimate, better: Estimate): boolean =>
	better.chance - made.chance > (made.isProved && better.isProved ? 0 : NOISE);

function* appraise(game: Ultimate, cell: number, rival: string, random: Random): Work<Appraisal> {
	const findings = yield* rank(game, PLAY_OUTS, random);
	const first = itemAt(findings, 0);
	if (first.cell === cell) return {chance: first.chance};
	let made = yield* estimate(game, cell, random);
	if (!isWorse(made, first)) return {chance: made.chance};
	// The best of many estimates is often just the luckiest, so the difference must show again in fresh ones.
	const better = first.isProved ? first : yield* estimate(game, first.cell, random);
	if (!made.isProved && isWorse(made, better)) made = yield* estimate(game, cell, random);
	if (!isWorse(made, better)) return {chance: made.chance};
	const verdict = verdictOn(game, cell, made, better, rival);
	return {chance: made.chance, mistake: {verdict, better: adviceFrom(game, findings, rival), chance: better.chance}};
}

function verdictOn(game: Ultimate, cell: number, made: Estimate, better: Estimate, name: string): Message {
	const next = game.after(cell);
	if (winningCell(game) >= 0) return msg('ultimate.verdict.missedWin');
	if (better.isProved && better.chance === 1)
		return made.isProved ? msg('ultimate.verdict.lostWin') : msg('ultimate.verdict.missedForcedWin');
	if (winningCell(next) >= 0) return msg('ultimate.verdict.leftWin', {name});
	if (made.isProved && made.chance === 0) return msg('ultimate.verdict.allowedWin', {name});
	if (made.isProved) return msg('ultimate.verdict.settled');
	if (next.due === undefined) return msg('ultimate.verdict.gaveChoice', {name});
	return offersBoard(next)
		? msg('ultimate.verdict.gaveBoard', {name, place: placeName(next.due)})
		: msg('ultimate.verdict.lostGround');
}

/** Whether the seat to move can win a small board at once. */
const offersBoard = (game: Ultimate): boolean => game.moves().some(cell => completes(game, game.turn, cell));

function adviceFrom(game: Ultimate, findings: readonly Finding[], rival: string): Advice {
	const move = moveOf(itemAt(findings, 0).cell);
	return {move, reason: reasonFor(game, findings, rival)};
}

/** The search weighs only how games end. So a reason is what it proved, or else says only that the move looks best. */
function reasonFor(game: Ultimate, findings: readonly Finding[], name: string): Message {
	const {cell, chance, isProved} = itemAt(findings, 0);
	const [next, move, place] = [game.after(cell), cellPiece(moveOf(cell)), placeName(boardOf(cell))];
	if (next.result === game.turn) return msg('ultimate.reason.wins', {move, place});
	if (isProved && chance === 1) return msg('ultimate.reason.forcesWin', {move, name});
	if (findings.length === 1) return msg('ultimate.reason.only', {move});
	if (isProved && chance === 0) return msg('ultimate.reason.lost', {move, name});
	if (findings.slice(1).every(other => other.isProved && other.chance === 0)) {
		return msg('ultimate.reason.onlyDefence', {move, name});
	}
	if (isProved) return msg('ultimate.reason.draws', {move});
	if (completes(game, game.turn, cell)) return msg('ultimate.reason.winsBoard', {move, place});
	if (completes(game, next.turn, cell)) return msg('ultimate.reason.blocks', {move, name, place});
	if (next.due === undefined) return msg('ultimate.reason.frees', {move, name});
	return msg('ultimate.reason.sends', {move, name, place: placeName(next.due)});
}

const rivalIn = ({standing}: ViewInPlay, names: readonly string[]): string => itemAt(names, 1 - standing.turn);

export const ultimateCoach: Coach<UltimateView> = {
	async advise(view, names, random, signal) {
		const game = gameOf(view);
		return adviceFrom(game, await inSlices(rank(game, HARD_PLAY_OUTS, random), signal), rivalIn(view, names));
	},
	appraise: (view, move, names, random, signal) =>
		inSlices(appraise(gameOf(view), cellOf(move), rivalIn(view, names), random), signal),
};
