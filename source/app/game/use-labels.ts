import {useMemo} from 'react';
import type {Moment} from '../../table/moment.js';
import {shortenNames} from '../../terminal/text.js';
import type {BoardProps, SeatLabel} from '../../widgets/board.js';
import {useViewport} from '../../widgets/viewport.js';

interface Labels extends Pick<BoardProps, 'seats' | 'story'> {
	readonly names: readonly string[];
}

/** A moment's seats and story, with names short enough for the window. Each part stays the same object while it can. */
export function useLabels(moment: Moment): Labels {
	const width = useViewport().isCompact ? 10 : 20;
	const {names, seats, shorter} = useMemo(() => {
		const full = moment.seats.map(({name}) => name);
		const short = shortenNames(full, width);
		return {
			names: short,
			seats: moment.seats.map(
				({bot, isAway, isGone, wins}, seat): SeatLabel => ({
					name: short[seat] ?? '',
					tag: isGone ? 'left' : isAway ? 'away' : bot && 'bot',
					wins,
				}),
			),
			// The longest first, since one name can be the start of another.
			shorter: full
				.map((name, seat) => [name, short[seat] ?? ''] as const)
				.filter(([name, cut]) => name !== cut)
				.sort(([one], [other]) => other.length - one.length),
		};
	}, [moment.seats, width]);
	const story = useMemo(() => {
		const shortened = (text: string): string =>
			shorter.reduce((sofar, [name, cut]) => sofar.split(name).join(cut), text);
		return shorter.length === 0 ? moment.story : moment.story.map(line => ({...line, text: shortened(line.text)}));
	}, [moment.story, shorter]);
	return {names, seats, story};
}
