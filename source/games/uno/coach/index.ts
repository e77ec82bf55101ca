import type {Coach} from '../../../core/coach.js';
import {IllegalArgumentException} from '../../../core/errors.js';
import {inSlices} from '../../../utils/slices.js';
import {quoted} from '../../../utils/text.js';
import {spellMove} from '../text/typed-moves.js';
import type {UnoView} from '../view/view.js';
import {advise} from './advise.js';
import {appraise, resultOf} from './appraise.js';

export const unoCoach: Coach<UnoView> = {
	async advise(view, names, random, signal) {
		if (view.moves.length === 0) throw new IllegalArgumentException('There is no move to make.');
		const {move, reason} = await inSlices(advise(view, names, random), signal);
		return {move, reason: `${spellMove(move, names)} ${reason}.`};
	},
	async appraise(view, text, names, random, signal) {
		// A card that does not fit counts as a draw under some rules.
		const move = view.misplays.includes(text) ? 'draw' : text;
		if (!view.moves.includes(move)) throw new IllegalArgumentException(`${quoted(text)} cannot be played here.`);
		return inSlices(appraise(view, move, names, random), signal);
	},
	resultOf,
};
