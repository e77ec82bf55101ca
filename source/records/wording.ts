import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {capitalized} from '../utils/text.js';
import type {Figures, Mark, Rivalry} from './tally.js';

/** Recent form in letters. */
export const formLetters: Readonly<Record<Mark, string>> = {won: 'W', aided: '*', drawn: 'D', lost: 'L'};

export const NO_RECORDS = 'There are no records yet. Finish a game, and it counts here.';

export function titleOf(game: string | undefined, games: readonly GameDefinition[]): string {
	return game === undefined ? 'All games' : gameCalled(game, games).title;
}

export function rivalName(rivalry: Rivalry): string {
	return 'bot' in rivalry ? `${capitalized(rivalry.bot)} bots` : rivalry.name;
}

/** `2 with undo, 1 with tips`; empty if every win was unaided. */
export function aidsOf({wonWithUndo, wonWithTips}: Figures): string {
	return [wonWithUndo > 0 && `${wonWithUndo} with undo`, wonWithTips > 0 && `${wonWithTips} with tips`]
		.filter(Boolean)
		.join(', ');
}

/** `won 3 of 5 (1 with undo), drew 1, streak 2, best streak 2`. */
export function summaryOf(figures: Figures): string {
	const {played, won, drawn, streak, bestStreak, wonAided} = figures;
	const aids = wonAided > 0 ? ` (${aidsOf(figures)})` : '';
	return `won ${won} of ${played}${aids}, drew ${drawn}, streak ${streak}, best streak ${bestStreak}`;
}
