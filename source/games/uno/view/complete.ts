import {type UnoRules, unoPresets} from '../model/rules.js';
import {playingOrder, seatAfter} from '../model/seats.js';
import {teamsOf} from '../rules/mode.js';
import {isEnding, type PublishedView, type UnoView} from './view.js';

/** Fills in what a view from a program lacks, assuming that nothing is known of the earlier moves. */
export function completeView(view: PublishedView & Partial<Omit<UnoView, 'rules'>>): UnoView {
	const {handSizes: players, forwardOrder, places = [], gone = [], putOut = []} = view;
	const given = Object.entries(view.rules).filter(([, value]) => value !== undefined);
	const rules: UnoRules = {...unoPresets.simple, ...Object.fromEntries(given)};
	const played = view.played ?? (view.top ? [view.top] : []);
	const circle = {players, forwardOrder, gone, putOut, out: isEnding(view.phase) ? [] : places.flat()};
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
		played,
		refillSize: view.refillSize ?? Math.max(0, played.length - 1),
		putOut,
		side: view.side ?? 'light',
		pileBack: view.pileBack,
		backs: view.backs ?? players.map(() => []),
		known: view.known ?? players.map(() => []),
		sightings: view.sightings ?? [],
	};
}
