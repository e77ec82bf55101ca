import {useMemo, useSyncExternalStore} from 'react';
import {useTerminal} from '../../../terminal/context.js';
import type {BoardProps} from '../../../widgets/board.js';
import {useTranslate} from '../../../widgets/text/translation.js';
import type {UnoView} from '../view/view.js';
import {remarkOn} from './moments/remarks.js';
import type {Moment} from './moments/use-moment.js';
import {deedsOf} from './table/deeds.js';
import {type SeatState, seatState} from './table/seat-state.js';

/** What shows at each seat, with a bot's remark on the moment among it. */
export function useSeats(
	{view, seats, story, cues, holder, home, openViews}: BoardProps<UnoView>,
	moment: Moment | undefined,
): SeatState[] {
	const t = useTranslate();
	const {preferences} = useTerminal();
	const hasRemarks = useSyncExternalStore(preferences.subscribe, () => preferences.get('remarks') !== false);
	const happening = hasRemarks && !moment?.isInSuspense ? moment?.happening : undefined;
	const length = moment?.length ?? 0;
	return useMemo(() => {
		const reader = holder ?? home;
		const deeds = deedsOf(story, cues.length, reader, t);
		const remark = happening && remarkOn(happening, seats, length);
		return seats.map((label, seat) => ({
			...seatState(view, seat, label, deeds.get(seat), reader, t),
			...(remark?.seat === seat && {said: t(remark.message)}),
			hand: seat === view.seat ? undefined : openViews?.[seat]?.hand,
		}));
	}, [view, seats, story, cues, holder, home, openViews, happening, length, t]);
}
