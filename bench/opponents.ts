import {colors} from '../source/games/uno/model/color.js';
import {defaultMove} from '../source/games/uno/model/move.js';
import {type UnoRules, unoPresets} from '../source/games/uno/model/rules.js';
import {best} from '../source/utils/lists.js';
import {pick, type Random} from '../source/utils/random.js';

/** The rules that bots are measured under. */
export const measuredRules: UnoRules = {...unoPresets.official, takeFour: 'strict', callUno: false, target: 0};

type Opponent = (view: {hand: readonly string[]; moves: readonly string[]}, random: Random) => string;

const isWild = (face: string): boolean => face === 'Wild' || face === '+4';

function opponent(
	choose: (playable: string[]) => string[],
	name: (hand: readonly string[]) => readonly string[],
): Opponent {
	return ({hand, moves}, random) => {
		if (moves[0] === colors[0]) return pick(name(hand), random);
		const playable = hand.filter(face => moves.includes(isWild(face) ? `${face} (RED)` : face));
		if (playable.length === 0) return defaultMove(moves) as string;
		const face = pick(choose(playable), random);
		return isWild(face) ? `${face} (${pick(name(hand), random)})` : face;
	};
}

export const opponents = {
	/** Plays a uniformly chosen playable card whenever it has one, and names a random colour. */
	random: opponent(
		playable => playable,
		() => colors,
	),
	/** The same, but keeps wilds for last and names the colour that it holds most. */
	greedy: opponent(
		playable => best(playable, face => (isWild(face) ? 0 : 1)),
		hand => best(colors, color => hand.filter(face => face.startsWith(color)).length),
	),
};
