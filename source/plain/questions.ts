import type {Question} from '../core/dialogue.js';
import {fail} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {lineList, type Message, msg, sentences} from '../messages/message.js';
import {english} from '../messages/translate.js';
import {type Entrant, parsePlayers} from '../table/setup.js';
import {excerpt} from '../utils/text.js';
import {lineInEnglish, valueInEnglish} from './words/phrasebook.js';
import {quitWord} from './words/table.js';
import {findWord} from './words/word.js';

const QUIT = {quit: true} as const;

export function askGame(games: readonly GameDefinition[]): Question<{readonly game: GameDefinition} | typeof QUIT> {
	const entries = [...games.map(game => game.title), msg('menu.quit')];
	return {
		prompt: lineList(
			'Parlor',
			...entries.map((entry, index) => msg('line.menuEntry', {number: index + 1, entry})),
			msg('line.typeNumber'),
		),
		read(line, t = english) {
			const word = valueInEnglish(line, games, t).toLowerCase().replace(/\.$/, '');
			if (word === '') return undefined;
			if (findWord(lineInEnglish(line, t), [quitWord]) || word === `${entries.length}`) return QUIT;
			const game = games.find(({id, aliases, typedTitle}, index) =>
				[`${index + 1}`, id, typedTitle, ...aliases].includes(word),
			);
			return game ? {game} : fail(msg('line.notOnMenu', {text: excerpt(line), max: entries.length}));
		},
	};
}

/** Names on one line. Commas or semicolons part them if there are any, so that a name can have a space. */
export function askPlayers(game: GameDefinition, rules: Rules): Question<{readonly players: Entrant[]} | typeof QUIT> {
	const example = game.seats.most > 2 ? 'Ann, Bob, bot:hard' : 'Ann, bot:hard';
	return {
		prompt: msg('line.whoPlays', {example}),
		read(line, t = english) {
			if (lineInEnglish(line, t).toLowerCase() === 'quit') return QUIT;
			const words = line.split(/[,;\t]/.test(line) ? /[,;\t]/ : /\s+/).filter(word => word.trim() !== '');
			const players = parsePlayers(
				words.map(word => word.replace(/(?<=^\s*bot:).+/i, level => valueInEnglish(level, [], t))),
			);
			game.ruleBook.resolve(rules, players.length);
			return {players};
		},
	};
}

export function askYesOrNo(question: Message): Question<{readonly isYes: boolean}> {
	return {prompt: sentences(question, msg('line.yesOrNo')), read: (line, t) => ({isYes: readYesOrNo(line, t)})};
}

/** Anything else throws `IllegalArgumentException`. */
export function readYesOrNo(line: string, t = english): boolean {
	const word = lineInEnglish(line, t);
	return /^(y|yes|n|no)[.!]?$/i.test(word) ? /^y/i.test(word) : fail(msg('line.neither', {text: excerpt(line)}));
}
