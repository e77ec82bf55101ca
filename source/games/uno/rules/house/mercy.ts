import type {Rules} from '../../../../core/rule-book.js';
import type {RuleContext} from '../../model/rule-context.js';
import {handOf, type UnoState} from '../../model/state.js';

export const MERCY_RANGE = {least: 10, most: 100} as const;

/** The No Mercy deck gives out cards faster than players shed them, so it needs a limit that a hand soon reaches. */
export const HIGHEST_SAFE_MERCY = 50;

export function mayDragOn({deck, mercy}: Rules): boolean {
	return deck === 'no-mercy' && (mercy === 0 || Number(mercy) > HIGHEST_SAFE_MERCY);
}

/** What a round's winner scores for each opponent who was put out. */
export const PUT_OUT_POINTS = 250;

export function isTooMany({rules: {mercy}}: Pick<UnoState, 'rules'>, cards: number): boolean {
	return mercy > 0 && cards >= mercy;
}

/** For a seat that has just got a card. */
export function checkMercy(context: RuleContext, seat: number): void {
	if (isTooMany(context.state, handOf(context.state, seat).length)) context.emit({type: 'putOut', seat});
}
