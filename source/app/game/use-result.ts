import {useState} from 'react';
import {type Places, resultLine, winnersOf} from '../../core/standing.js';
import {shorten} from '../../terminal/text.js';
import {itemAt, wrapIndex} from '../../utils/lists.js';
import {listed} from '../../utils/text.js';
import {buttonRows} from '../../widgets/buttons.js';
import type {FrameProps} from '../../widgets/frame.js';
import {directionOf, keys} from '../../widgets/keys/bindings.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {centred} from '../../widgets/spans.js';
import {useViewport} from '../../widgets/viewport.js';

/** The foot of the page once a game is over: the result, and what to do next. `you` has the screen to themselves. */
export function useResult(
	outcome: Places | undefined,
	names: readonly string[],
	choices: readonly MenuItem[],
	you: number | undefined,
): Pick<FrameProps, 'controls' | 'status' | 'actions'> | undefined {
	const {width} = useViewport();
	// By its label, since the choices change as the others go on.
	const [label, setLabel] = useState<string>();
	if (!outcome) return undefined;

	const selected = Math.max(
		0,
		choices.findIndex(each => each.label === label),
	);
	const choice = itemAt(choices, selected);
	const winners = winnersOf(outcome);
	const partners = winners.flatMap(seat => (seat === you ? [] : (names[seat] ?? [])));
	const text =
		partners.length < winners.length ? `${listed(['You', ...partners], 'and')} win!` : resultLine(outcome, names);
	const step = (key: string): void =>
		setLabel(itemAt(choices, wrapIndex(selected + directionOf(key).x + directionOf(key).y, choices.length)).label);
	return {
		controls: [{text: winners.length === 0 ? text : `★ ${shorten(text, width - 4)} ★`, color: 'accent', bold: true}],
		status: buttonRows(choices, selected, width).map(row => centred(row, width)),
		actions: [
			{binding: keys.move, hint: 'choose', run: step},
			{binding: keys.choose, hint: choice.label.toLowerCase(), run: choice.choose},
		],
	};
}
