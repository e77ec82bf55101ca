import {useState} from 'react';
import {type Places, resultLine, winnersOf} from '../../core/standing.js';
import {msg} from '../../messages/message.js';
import {directionOf, type Intent} from '../../settings/keymap.js';
import {itemAt, wrapIndex} from '../../utils/lists.js';
import {Buttons} from '../../widgets/buttons.js';
import {bindings} from '../../widgets/keys/bindings.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import type {FrameProps} from '../../widgets/page/frame.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Loud} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

/** The foot of the page once a game is over: the result, and what to do next. `you` has the screen to themselves. */
export function useResult(
	outcome: Places | undefined,
	names: readonly string[],
	choices: readonly MenuItem[],
	you: number | undefined,
): Pick<FrameProps, 'controls' | 'status' | 'actions'> | undefined {
	const t = useTranslate();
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
	const withYou = partners.length > 0 ? msg('result.youAndPartners', {names: partners}) : msg('result.youWin');
	const text = t(partners.length < winners.length ? withYou : resultLine(outcome, names));
	const step = (intent: Intent): void =>
		setLabel(
			itemAt(choices, wrapIndex(selected + directionOf(intent).x + directionOf(intent).y, choices.length)).label,
		);
	return {
		controls: <Loud wrap="truncate-middle">{winners.length === 0 ? text : `★ ${text} ★`}</Loud>,
		status: <Buttons buttons={choices.map(choice => ({label: choice.label}))} selected={selected} width={width} />,
		actions: [
			{binding: bindings.move, hint: t('hint.choose'), run: step},
			{binding: bindings.choose, hint: choice.hint ?? choice.label.toLowerCase(), run: choice.choose},
		],
	};
}
