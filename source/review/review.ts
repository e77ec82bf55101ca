import {explainError, fail, refuse} from '../core/errors.js';
import {isSameName} from '../core/names.js';
import {winnersOf} from '../core/standing.js';
import {type Message, msg} from '../messages/message.js';
import type {ReadonlyLog} from '../table/log.js';
import {inSlices} from '../utils/slices.js';
import {excerpt} from '../utils/text.js';
import {appraise} from './appraise.js';
import {decisionsOf, hasSecrets} from './decisions.js';
import type {Blunder, Findings, Point} from './findings.js';

const MAX_BLUNDERS = 5;

export function whyNotReview(log: ReadonlyLog): Message | undefined {
	if (log.standing.outcome) return undefined;
	return msg(hasSecrets(log) ? 'review.wouldShowHands' : 'review.notYet');
}

/** A seat by its number or its player's name. Throws if there is none. */
export function seatCalled(log: ReadonlyLog, player: number | string): number {
	const {names} = log;
	const seat = names.findLastIndex((name, each) =>
		typeof player === 'number' ? each === player : isSameName(name, player),
	);
	if (seat >= 0) return seat;
	fail(msg('review.unknownPlayer', {text: excerpt(player), names}));
}

/** Of the asker's seats, or else the people's, the one that did worst: it has most to learn. */
export function usualSeat(log: ReadonlyLog, askerId?: string): number {
	const worstFirst = (log.standing.outcome ?? []).toReversed().flat();
	const isPersons = (seat: number): boolean => !log.seats[seat]?.bot && !log.seats[seat]?.isGone;
	return worstFirst.find(seat => log.seats[seat]?.id === askerId) ?? worstFirst.find(isPersons) ?? worstFirst[0] ?? 0;
}

/** The people's seats, or every seat if only bots played. */
export function seatsToReview(log: ReadonlyLog): number[] {
	const all = [...log.seats.keys()];
	const people = all.filter(seat => !log.seats[seat]?.bot);
	return people.length > 0 ? people : all;
}

/** One seat's review of a game. It starts at once, and fills in a move at a time. */
export class Review {
	/** With the findings as they stand once it is complete or stopped. */
	readonly ended: Promise<Findings>;
	readonly #log: ReadonlyLog;
	readonly #onChange: (findings: Findings) => void;
	readonly #stop = new AbortController();
	readonly #blunders: Blunder[] = [];
	#findings: Findings;

	/** Throws if the game is not over and the findings would show its hands. */
	constructor(log: ReadonlyLog, seat: number, onChange: (findings: Findings) => void = () => {}) {
		if (hasSecrets(log)) refuse(whyNotReview(log));
		this.#log = log;
		this.#onChange = onChange;
		this.#findings = {
			game: log.setup.game.id,
			names: log.names,
			seat,
			hasSecrets: hasSecrets(log),
			first: 1,
			last: log.length,
			progress: 0,
			points: [],
			blunders: [],
			mistakes: 0,
		};
		this.ended = this.#run()
			.catch((error: unknown) =>
				this.#change({progress: 1, problem: msg('review.failed', {cause: explainError(error)})}),
			)
			.then(() => this.#findings);
	}

	get findings(): Findings {
		return this.#findings;
	}

	stop(): void {
		this.#stop.abort();
	}

	async #run(): Promise<void> {
		const log = this.#log;
		const {seat: own} = this.#findings;
		// One seat's loss is the other's gain only if both see the same.
		const isOpen = !hasSecrets(log) && log.seats.length === 2;
		const scan = decisionsOf(log, seat => isOpen || seat === own);
		const {decisions, first} = await inSlices(scan, this.#stop.signal);
		for (const [index, decision] of decisions.entries()) {
			const {number, seat, move} = decision;
			const {chance, mistake} = await appraise(log, decision, this.#stop.signal);
			if (mistake && seat === own) this.#blunders.push({number, chance, move, mistake});
			const ownOf = (movers: number): number => (seat === own ? movers : 1 - movers);
			// The graph begins with what there was to be had, so that a first move can be seen to lose it.
			const start: Point[] = index === 0 && mistake ? [{number: number - 1, chance: ownOf(mistake.chance)}] : [];
			this.#change({
				first,
				progress: (index + 1) / (decisions.length + 1),
				points: [...this.#findings.points, ...start, {number, chance: ownOf(chance)}],
				blunders: worstOf(this.#blunders),
				mistakes: this.#blunders.length,
			});
		}
		const {points, last} = this.#findings;
		const hasEnd = points.length > 0 && log.standing.outcome !== undefined;
		this.#change({
			first,
			progress: 1,
			points: hasEnd
				? [...points.filter(({number}) => number < last), {number: last, chance: resultFor(log, own)}]
				: points,
		});
	}

	#change(changes: Partial<Findings>): void {
		if (this.#stop.signal.aborted) return;
		this.#findings = {...this.#findings, ...changes};
		this.#onChange(this.#findings);
	}
}

function resultFor(log: ReadonlyLog, seat: number): number {
	const winners = winnersOf(log.standing.outcome ?? []);
	return (
		log.setup.game.coach.resultOf?.(log.view(seat)) ?? (winners.length === 0 ? 0.5 : Number(winners.includes(seat)))
	);
}

function worstOf(blunders: readonly Blunder[]): Blunder[] {
	const lossOf = ({chance, mistake}: Blunder): number => mistake.chance - chance;
	const worst = blunders.toSorted((one, other) => lossOf(other) - lossOf(one)).slice(0, MAX_BLUNDERS);
	return blunders.filter(blunder => worst.includes(blunder));
}
