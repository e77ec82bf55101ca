import {unoPresets} from '../model/rules.js';
import {playingOrder, seatAfter} from '../model/seats.js';
import {teamsOf} from '../rules/mode.js';
import type {PublishedView, UnoView} from './view.js';

/** Fills in what a view from a program lacks, assuming that nothing is known of the earlier moves. */
export function completeView(view: PublishedView & Partial<Omit<UnoView, 'rules'>>): UnoView {
	const {handSizes: players, forwardOrder, places = [], gone = []} = view;
	const {jumpIn = unoPresets.simple.jumpIn, mode = unoPresets.simple.mode} = view.rules;
	const rules = {...view.rules, jumpIn, mode};
	const circle = {players, forwardOrder, gone, out: 'hands' in view.phase ? [] : places.flat()};
	// A view without a turn is of a finished game, or else from a program that wrote it for the seat to move.
	const turn = view.turn ?? view.seat ?? 0;
	const interval = view.phase.kind === 'roundOver' ? 'deal' : undefined;
	return {
		...view,
		standing: view.phase.kind === 'gameOver' ? {outcome: places} : {turn, interval},
		rules,
		places,
		gone,
		teams: view.teams ?? teamsOf({rules, players}),
		interruptions: view.interruptions ?? [],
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
