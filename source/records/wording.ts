import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {commaList, type Message, msg, verbatim} from '../messages/message.js';
import {changeOf, isUncertain, type Rating} from './rating.js';
import type {Figures, Mark, Rivalry} from './tally.js';

/** Recent form in letters. */
export const formLetters: Readonly<Record<Mark, Message>> = {
	won: msg('stats.letter.won'),
	aided: verbatim('*'),
	drawn: msg('stats.letter.drawn'),
	lost: msg('stats.letter.lost'),
};

export function rankingTitle(game: string | undefined, games: readonly GameDefinition[]): Message {
	return game === undefined ? msg('records.allGames') : gameCalled(game, games).title;
}

export function rivalName(rivalry: Rivalry): Message {
	return 'bot' in rivalry ? msg(`records.bots.${rivalry.bot}`) : verbatim(rivalry.name);
}

/** `2 with undo, 1 with tips`; empty if every win was unaided. */
export function aidsOf({
	wonWithUndo,
	wonWithTips,
	wonWithAids,
}: Pick<Figures, `wonWith${'Undo' | 'Tips' | 'Aids'}`>): Message {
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

/** `1312`, or `1105?` while it is uncertain. */
export function showRating(rating: Rating): string {
	return `${Math.round(rating.value)}${isUncertain(rating) ? '?' : ''}`;
}

/** `+24`, `-8` or `+0`. */
export function showChange(change: number): string {
	return change < 0 ? `${change}` : `+${change}`;
}

/** `Rating 1105 (+24), still uncertain.`, for those who listen to their screen. */
export function describeRating(rating: Rating): Message {
	if (rating.games === 0) return msg('rating.none');
	const [value, change] = [Math.round(rating.value), showChange(changeOf(rating))];
	return msg('rating.described', {value, change, isUncertain: isUncertain(rating)});
}
