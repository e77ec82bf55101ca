import {type Card, colorNameOf, WildCard} from '../source/games/uno/model/cards.js';
import {defaultMove, type Move, type MoveWord} from '../source/games/uno/model/move.js';
import {type DeckName, type UnoRules, unoPresets} from '../source/games/uno/model/rules.js';
import {best, itemAt} from '../source/utils/lists.js';
import {pick, type Random} from '../source/utils/random.js';

const classic: UnoRules = {...unoPresets.official, takeFour: 'strict', callUno: false, target: 0};

/** The rules that bots are measured and tuned under. The plain opponents neither call nor challenge. */
export const measuredRules: Readonly<Record<DeckName, UnoRules>> = {
	classic,
	'no-mercy': {...unoPresets['no-mercy'], callUno: false},
	flip: {...classic, deck: 'flip'},
};

type Opponent = (hand: readonly Card[], moves: readonly Move[], random: Random) => Move;

/** Each function rates: a card to play, and a colour to name by how many of it are held. Chance settles the rest. */
function opponent(rateCard: (card: Card) => number, rateColor: (held: number) => number): Opponent {
	return (hand, moves, random) => {
		const chooseAmong = (ways: readonly Move[]): Move => {
			const held = (move: Move): number =>
				hand.filter(card => 'color' in move && colorNameOf(card) === move.color).length;
			return ways.length === 1
				? itemAt(ways, 0)
				: pick(
						best(ways, move => rateColor(held(move))),
						random,
					);
		};
		if (moves[0]?.kind === 'color') return chooseAmong(moves.filter(({kind}) => kind === 'color'));
		const playsOf = ({face}: Card): Move[] => moves.filter(move => move.kind === 'play' && move.card.face === face);
		const playable = hand.filter(card => playsOf(card).length > 0);
		if (playable.length === 0) return {kind: defaultMove(moves.map(({kind}) => kind)) as MoveWord};
		return chooseAmong(playsOf(pick(best(playable, rateCard), random)));
	};
}

export const opponents = {
	/** Plays a uniformly chosen playable card whenever it has one, and names a random colour. */
	random: opponent(
		() => 0,
		() => 0,
	),
	/** The same, but keeps wilds for last and names the colour that it holds most. */
	greedy: opponent(
		card => (card instanceof WildCard ? 0 : 1),
		held => held,
	),
};
