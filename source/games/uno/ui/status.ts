import {itemAt} from '../../../utils/lists.js';
import {listed} from '../../../utils/text.js';
import type {BoardProps} from '../../../widgets/board.js';
import {cardOf} from '../model/deck.js';
import {parseMove} from '../model/move.js';
import {whatFits} from '../rules/advice.js';
import {isDrawEmpty, type UnoView} from '../view/view.js';
import type {Choice} from './picker.js';

export const CHALLENGE_STAKES = 'Right: they draw 4. Wrong: you draw 6.';

const isPlay = (move: string): boolean => parseMove(move).kind === 'play';

/** Whose turn it is and what they can do, most important first. A narrow screen drops sentences from the end. */
export function statusOf({view, seats, isYou, home}: BoardProps<UnoView>, isRaised: boolean): string[] {
	const {phase, turn = 0, moves, interruptions} = view;
	const names = seats.map(({name}) => name);
	const whose = isYou && turn === home ? 'Your turn.' : `${itemAt(names, turn)}'s turn.`;
	const isIn = (seat: number): boolean => view.order.includes(seat);
	const out = names.filter((_, seat) => view.handSizes[seat] === 0 && isIn(seat));
	const warning =
		out.length > 0 ? [`${listed(out, 'and')} ${out.length > 1 ? 'are' : 'is'} out of cards and about to win!`] : [];
	const reason = out.length > 0 ? ['They win when their turn comes.'] : [];
	if (interruptions.some(isPlay)) return ['Jump in!', 'You hold the same card.', whose];
	if (moves.length === 0) {
		const due = phase.kind === 'penalty' ? [`${phase.count} cards wait.`] : [];
		return [whose, ...(interruptions.includes('uno') ? ['Quick, call UNO!'] : []), ...warning, ...due, ...reason];
	}

	const canPlay = moves.some(isPlay);
	const urgent = [...warning, ...(moves.includes('uno') ? ['Call UNO before you play!'] : [])];
	const isCalm = urgent.length === 0 && phase.kind === 'turn';
	return [
		whose,
		...urgent,
		...(moves.includes('challenge') && !canPlay ? challengeOdds(view, names) : [advice(view, canPlay)]),
		...reason,
		...(canPlay && isRaised && isCalm ? ['Raised cards fit.'] : []),
	];
}

/** In place of the status while a list is open. */
export function choiceStatus({moves}: Choice): string[] {
	const move = parseMove(itemAt(moves, 0));
	if (move.kind !== 'play') return ['The first card is a wild: name its colour.'];
	return [
		move.color ? `Name a colour for your ${move.card.face}.` : 'Choose whose hand to take.',
		'Esc keeps the card.',
	];
}

function challengeOdds({played, previous}: UnoView, names: readonly string[]): string[] {
	const suspect = names[previous];
	// A refill of the pile, for a catch, can have taken the card under the +4 away.
	const color = cardOf(played.at(-2) ?? 'Wild').getColor() ?? 'the old colour';
	return [`Challenge if ${suspect} held ${color.toLowerCase()}.`, CHALLENGE_STAKES];
}

function advice(view: UnoView, canPlay: boolean): string {
	const {phase, moves, top} = view;
	switch (phase.kind) {
		case 'drawn':
			if (!canPlay) return `You drew ${phase.card}, and can't play it.`;
			return `You drew ${phase.card}. Play it${moves.includes('pass') ? ' or pass' : ''}.`;
		case 'penalty': {
			const options = [
				`Take ${phase.count} cards`,
				canPlay && 'pass them on',
				moves.includes('challenge') && 'challenge the +4',
			];
			return `${listed(
				options.filter(option => option !== false),
				'or',
			)}.`;
		}
		default:
			if (canPlay && top) return `Play ${whatFits(cardOf(top))}.`;
			return isDrawEmpty(view) ? 'No card fits and none is left, so Draw ends your turn.' : 'No card fits, so draw.';
	}
}
