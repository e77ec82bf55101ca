import type {Question} from '../core/dialogue.js';
import {IllegalArgumentException} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {type Entrant, parsePlayers} from '../table/setup.js';
import {quoted} from '../utils/text.js';
import {commandOf} from './commands.js';

const QUIT = {quit: true} as const;

export function askGame(games: readonly GameDefinition[]): Question<{readonly game: GameDefinition} | typeof QUIT> {
	const entries = [...games.map(game => game.title), 'Quit'];
	return {
		prompt: ['Parlor', ...entries.map((entry, index) => `  ${index + 1}: ${entry}`), 'Type a number.'].join('\n'),
		read(line) {
			const word = line.toLowerCase().replace(/\.$/, '');
			if (word === '') return undefined;
			if (commandOf(line) === 'quit' || word === `${entries.length}`) return QUIT;
			const game = games.find(({id, aliases, title}, index) =>
				[`${index + 1}`, id, title.toLowerCase(), ...aliases].includes(word),
			);
			if (game) return {game};
			throw new IllegalArgumentException(`${quoted(line)} is not on the menu. Choose from 1 to ${entries.length}.`);
		},
	};
}

/** Names on one line. Commas or semicolons part them if there are any, so that a name can have a space. */
export function askPlayers(game: GameDefinition, rules: Rules): Question<{readonly players: Entrant[]} | typeof QUIT> {
	const example = game.seats.most > 2 ? 'Ann, Bob, bot:hard' : 'Ann, bot:hard';
	return {
		prompt: `Who plays? Type the names on one line, as in: ${example}. One name alone plays against a bot.`,
		read(line) {
			if (line.toLowerCase() === 'quit') return QUIT;
			const words = line.split(/[,;\t]/.test(line) ? /[,;\t]/ : /\s+/).filter(word => word.trim() !== '');
			const players = parsePlayers(words);
			game.ruleBook.resolve(rules, players.length);
			return {players};
		},
	};
}

export function askYesOrNo(question: string): Question<{readonly isYes: boolean}> {
	return {
		prompt: `${question} Type yes or no.`,
		read(line) {
			if (/^(y|yes|n|no)[.!]?$/i.test(line)) return {isYes: /^y/i.test(line)};
			throw new IllegalArgumentException(`${quoted(line)} is neither.`);
		},
	};
}
