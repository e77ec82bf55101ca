import {itemAt} from '../../../utils/lists.js';
import {getOrAdd} from '../../../utils/maps.js';
import type {Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {imagine, type Unseen, unseenCards} from '../bot/imagine.js';
import {playOut} from '../bot/search.js';
import type {Situation} from '../bot/situation.js';
import type {Move} from '../model/move.js';
import {cloneState, handOf, type MutableState} from '../model/state.js';
import type {UnoView} from '../view/view.js';

/** How often a +4 from a hand that holds the colour is taken for a bluff. It is a guess, so no verdict rests on it. */
const BLUFF_RATE = 0.3;

interface Gap {
	readonly mean: number;
	/** The standard error of the mean. */
	readonly error: number;
}

const meanOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** Moves played out on the same imagined deals, so that the luck of the deal drops out of their differences. */
export class Trial {
	readonly #view: UnoView;
	readonly #situation: Situation;
	readonly #random: Random;
	readonly #unseen: Unseen;
	/** A play-out for places counts only the rivals still in. This allows for those who have already finished ahead. */
	readonly #scale: number;
	readonly #results = new Map<Move, number[]>();

	constructor(view: UnoView, situation: Situation, random: Random) {
		this.#view = view;
		this.#situation = situation;
		this.#random = random;
		this.#unseen = unseenCards(view);
		const rivals = view.order.length - 1;
		this.#scale = rivals / (rivals + view.places.length);
	}

	/** Later runs may drop moves but not add any, since results are compared deal by deal. */
	*run(moves: readonly Move[], deals: number): Work<void> {
		for (let deal = 0; deal < deals; deal++) {
			const state = this.#imagine();
			for (const move of moves) {
				const results = getOrAdd(this.#results, move, () => []);
				results.push(this.#scale * playOut(cloneState(state), move, this.#situation, this.#random));
				yield;
			}
		}
	}

	chanceOf(move: Move): number {
		return meanOf(this.#results.get(move) ?? []);
	}

	/** How much better one move did than another, deal for deal. Both must have been in every run. */
	gap(move: Move, other: Move): Gap {
		const others = this.#results.get(other) ?? [];
		const gaps = (this.#results.get(move) ?? []).map((result, deal) => result - itemAt(others, deal));
		const mean = meanOf(gaps);
		return {mean, error: Math.sqrt(meanOf(gaps.map(gap => (gap - mean) ** 2)) / (gaps.length - 1))};
	}

	#imagine(): MutableState {
		const view = this.#view;
		const {opponents, played} = this.#situation;
		const state = {...imagine(view, this.#unseen, opponents, this.#random), exposed: view.exposed};
		if (state.phase.kind !== 'penalty' || !view.moves.includes('challenge')) return state;
		const color = played.at(-2)?.getColor();
		const couldBluff = Boolean(color) && handOf(state, view.previous).some(card => card.getColor() === color);
		const suspect = {seat: view.previous, bluff: couldBluff && this.#random() < BLUFF_RATE, hand: []};
		return {...state, phase: {...state.phase, suspect}};
	}
}
