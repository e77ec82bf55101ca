import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {commaList, type Message, msg, verbatim} from '../messages/message.js';
import type {Figures, Mark, Rivalry} from './tally.js';

/** Recent form in letters. */
export const formLetters: Readonly<Record<Mark, string>> = {won: 'W', aided: '*', drawn: 'D', lost: 'L'};

export function rankingTitle(game: string | undefined, games: readonly GameDefinition[]): Message {
	return game === undefined ? msg('records.allGames') : gameCalled(game, games).title;
}

export function rivalName(rivalry: Rivalry): Message {
	return 'bot' in rivalry ? msg(`records.bots.${rivalry.bot}`) : verbatim(rivalry.name);
}

/** `2 with undo, 1 with tips`; empty if every win was unaided. */
export function aidsOf({wonWithUndo, wonWithTips, wonWithAids}: Figures): Message {
	return commaList([
		wonWithUndo > 0 && msg('records.withUndo', {count: wonWithUndo}),
		wonWithTips > 0 && msg('records.withTips', {count: wonWithTips}),
		wonWithAids > 0 && msg('records.withAids', {count: wonWithAids}),
	]);
}

/** `won 3 of 5 (1 with undo), drew 1, streak 2, best streak 2`. */
export function summarizeRecord(figures: Figures): Message {
	const {played, won, drawn, streak, bestStreak, wonAided} = figures;
	return msg('records.summary', {won, played, hasAids: wonAided > 0, aids: aidsOf(figures), drawn, streak, bestStreak});
}
