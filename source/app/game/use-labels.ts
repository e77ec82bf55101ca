import {useMemo} from 'react';
import type {Translate} from '../../messages/translate.js';
import type {Moment} from '../../table/moment.js';
import {shortenNames} from '../../terminal/text.js';
import type {BoardProps, SeatLabel} from '../../widgets/board.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';

interface Labels extends Pick<BoardProps, 'seats'> {
	/** Puts the short names into messages. */
	readonly t: Translate;
	readonly names: readonly string[];
}

/** A moment's seats, with names short enough for the window. It stays the same object while it can. */
export function useLabels(moment: Pick<Moment, 'seats'>): Labels {
	const width = useViewport().isCompact ? 10 : 20;
	const t = useTranslate();
	return useMemo(() => {
		const full = moment.seats.map(({name}) => name);
		const short = shortenNames(full.map(t.spell), width);
		const isHotSeat = moment.seats.filter(({number}) => number !== undefined).length > 1;
		return {
			names: short,
			seats: moment.seats.map(
				({name, avatar, number, bot, isAway, isGone, wins}, seat): SeatLabel => ({
					name: short[seat] ?? '',
					fullName: name,
					avatar,
					bot,
					number: isHotSeat ? number : undefined,
					tag: isGone ? 'left' : isAway ? 'away' : bot && 'bot',
					wins,
				}),
			),
			t: t.with({showName: name => short[full.indexOf(name)] ?? name}),
		};
	}, [moment.seats, width, t]);
}
