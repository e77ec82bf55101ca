import {isSameName} from '../../../core/names.js';
import type {ViewInPlay} from '../../../core/view.js';
import {listed} from '../../../utils/text.js';
import {colors} from '../model/color.js';
import {type MoveWord, moveWords, playsOf} from '../model/move.js';
import {catchTargets, isDrawEmpty, type UnoView} from '../view/view.js';

export function turnPrompt(view: ViewInPlay<UnoView>, names: readonly string[]): string {
	const {phase, moves} = view;
	if (phase.kind === 'color') return `${names[view.standing.turn]}, name the wild's colour: ${listed(colors, 'or')}.`;
	const count = phase.kind === 'penalty' ? phase.count : 0;
	const meanings: Record<MoveWord, string> = {
		draw: isDrawEmpty(view) ? 'No card is left to draw, so an empty line ends your turn.' : 'An empty line draws.',
		pass: 'An empty line passes.',
		accept: `An empty line accepts the ${count} cards.`,
		deal: 'An empty line deals the next round.',
		challenge: 'Type challenge if you think that the +4 is a bluff.',
		uno: 'Type uno before you play.',
		catch: `Type catch: ${names[view.exposed ?? 0]} did not call UNO.`,
	};
	const fitting = view.hand.flatMap((face, index) => (playsOf(face, moves).length > 0 ? `${index + 1} (${face})` : []));
	const isRisky = fitting.length > 0 && view.misplays.length > 0;
	return [
		`${names[view.standing.turn]}'s turn.`,
		...(phase.kind === 'drawn' ? [`You drew ${phase.card}.`] : []),
		...(fitting.length > 0 ? [`Cards that fit: ${fitting.join(', ')}.`] : whyNoCard(view)),
		...moveWords.filter(word => moves.includes(word)).map(word => meanings[word]),
		...(isRisky ? ['A wrong card counts as a draw.'] : []),
	].join(' ');
}

/** Catching is offered whenever an opponent holds one card, so that the offer does not give a missed call away. */
export function outOfTurnPrompt(view: UnoView, names: readonly string[]): string {
	const {top = '', interruptions} = view;
	const targets = catchTargets(view).map(seat => names[seat] ?? '');
	return [
		...(playsOf(top, interruptions).length > 0 ? [`Type jump to jump in with your ${top}.`] : []),
		...(interruptions.includes('uno') ? ['You hold one card: type uno to call.'] : []),
		...(targets.length > 0 ? [`Type catch if you think that ${listed(targets, 'or')} forgot to call.`] : []),
	].join(' ');
}

/** After a draw, and under a penalty, the hand may well hold cards that fit. They just can't be played. */
function whyNoCard({phase, rules}: UnoView): string[] {
	if (phase.kind === 'drawn') return ["It can't be played."];
	if (phase.kind === 'penalty') return rules.stacking === 'off' ? [] : ['You have no card to pass the penalty on.'];
	return phase.kind === 'turn' ? ['No card fits.'] : [];
}

export function partnerPrompt({seat: own, handSizes, order}: UnoView, names: readonly string[]): string {
	const others = [...names.entries()].filter(([seat]) => seat !== own && order.includes(seat));
	const entries = others.map(([seat, name]) => {
		const hasTwin = others.some(([other, twin]) => other !== seat && isSameName(twin, name));
		return `${name} (holds ${handSizes[seat]}${hasTwin ? `; type ${seat}` : ''})`;
	});
	return `Swap hands with whom? Type a name: ${listed(entries, 'or')}.`;
}
