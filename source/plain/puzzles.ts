import {type Answer, ask, isQuestion, type LinePort, printAll, type Question} from '../core/dialogue.js';
import {fail, refuse} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {inPlay} from '../core/view.js';
import {type Message, msg, sentences} from '../messages/message.js';
import {english, type Translate} from '../messages/translate.js';
import type {Client} from '../protocol/client.js';
import type {Command} from '../protocol/commands.js';
import type {PuzzleSnapshot} from '../puzzles/trainer.js';
import {namesOf} from '../table/setup.js';
import {lineInEnglish} from './words/phrasebook.js';
import {onServer} from './words/word.js';

interface Conversation {
	readonly client: Client;
	readonly games: readonly GameDefinition[];
	readonly port: LinePort;
	readonly t: Translate;
}

type Typed = Answer | {readonly word: keyof typeof words};

const words = {
	hint: /^(hint|tip)$/i,
	look: /^l(ook)?$/i,
	show: /^(show|board|hand|cards)$/i,
	help: /^(h|help|\?)$/i,
	stop: /^(stop|back|q|quit|exit)$/i,
};

/** One puzzle, a line at a time, until it is over or put away. A refusal to set it throws. */
export async function solvePuzzle(
	command: Command,
	{client, games, port, t}: Conversation,
): Promise<'ended' | undefined> {
	const print = (...messages: readonly Message[]): void => printAll(port, t, messages);
	const send = async (sent: Command): Promise<PuzzleSnapshot> => {
		refuse((await client.send(sent)).refusal);
		return client.snapshot().puzzle ?? fail(msg('puzzle.noneOpen'));
	};
	let puzzle = await send(command);
	const game = gameCalled(puzzle.moment.game, games);
	const {narrator} = game;
	const names = namesOf(puzzle.moment.seats);
	// Read aloud, a drawn board is only noise, so a visitor hears the position.
	const isHeard = narrator.isDrawn && onServer(client.snapshot());
	const position = (way: 'look' | 'show' = isHeard ? 'look' : 'show'): Message[] => {
		const tell = way === 'look' ? narrator.look : (narrator.showNumbered ?? narrator.show);
		const rival = puzzle.openViews?.[1 - puzzle.seat];
		return [...((rival && game.secrets?.reveal(rival, names)) ?? []), ...tell(puzzle.moment.view, names)];
	};
	const heading = msg('line.puzzle', {title: puzzle.title, game: puzzle.gameTitle, goal: puzzle.name});
	print(sentences(heading, msg('line.puzzle.words')), ...position(), puzzle.text);

	let typed: Typed | null | undefined;
	while (puzzle.stage === 'open') {
		typed = await ask(port, t, withWords(narrator.ask(inPlay(puzzle.moment.view), names)));
		if (typed === null || ('word' in typed && typed.word === 'stop')) break;
		if ('move' in typed) {
			const {refusal} = await client.send({type: 'puzzleMove', move: typed.move});
			if (refusal) {
				print(refusal);
				continue;
			}
		} else if (typed.word === 'hint') {
			await send({type: 'puzzleHint'});
		} else {
			print(
				...(typed.word === 'help'
					? [puzzle.text, ...narrator.help(puzzle.moment.rules), msg('line.puzzle.words')]
					: position(typed.word as 'look' | 'show')),
			);
			continue;
		}
		puzzle = client.snapshot().puzzle ?? puzzle;
		const hasMoved = puzzle.stage === 'open' && puzzle.news.length > 0;
		print(...puzzle.news, ...(hasMoved && !isHeard ? position() : []), sentences(puzzle.text, puzzle.outlook));
		if (puzzle.stage === 'refuted') {
			puzzle = await send({type: 'retryPuzzle'});
			print(msg('line.puzzle.retry'), ...(isHeard ? [] : position()), puzzle.text);
		}
	}
	if (puzzle.stage === 'open' && typed) print(msg('line.puzzle.left'));
	await client.send({type: 'stopPuzzle'});
	return typed === null ? 'ended' : undefined;
}

function withWords(question: Question): Question<Typed> {
	return {
		prompt: question.prompt,
		read(line, t = english) {
			const inEnglish = lineInEnglish(line, t);
			const word = (Object.keys(words) as (keyof typeof words)[]).find(each => words[each].test(inEnglish));
			if (word) return {word};
			const reply = question.read(line, t);
			return reply && isQuestion(reply) ? withWords(reply) : reply;
		},
	};
}
