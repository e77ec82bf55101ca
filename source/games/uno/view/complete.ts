import {playingOrder, seatAfter} from '../model/seats.js';
import type {PublishedView, UnoView} from './view.js';

/** Fills in what a view from a program lacks, as somebody would see it who has only now come to the table. */
export function completeView(view: PublishedView & Partial<UnoView>): UnoView {
	const circle = {players: view.handSizes, forwardOrder: view.forwardOrder};
	const turn = view.turn ?? view.seat ?? 0;
	return {
		...view,
		order: view.order ?? playingOrder(circle),
		next: view.next ?? seatAfter(circle, turn),
		previous: view.previous ?? seatAfter(circle, turn, -1),
		drawn: view.drawn ?? [],
		misplays: view.misplays ?? [],
		calls: view.calls ?? [],
		exposed: view.exposed,
		played: view.played ?? (view.top ? [view.top] : []),
		sightings: view.sightings ?? [],
	};
}
