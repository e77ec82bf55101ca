import type {Coach} from '../../../core/coach.js';
import {fail, IllegalArgumentException} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {inSlices} from '../../../utils/slices.js';
import {excerpt} from '../../../utils/text.js';
import type {UnoView} from '../view/view.js';
import {advise} from './advise.js';
import {appraise, resultOf} from './appraise.js';

export const unoCoach: Coach<UnoView> = {
	async advise(view, names, random, signal) {
		if (view.moves.length === 0) throw new IllegalArgumentException('There is no move to make.');
		return inSlices(advise(view, names, random), signal);
	},

	async appraise(view, text, names, random, signal) {
		// A card that does not fit counts as a draw under some rules.
		const move = view.misplays.includes(text) ? 'draw' : text;
		if (!view.moves.includes(move)) fail(msg('game.cannotPlay', {text: excerpt(text)}));
		return inSlices(appraise(view, move, names, random), signal);
	},
	resultOf,
};
