import {explainRules} from '../../core/rule-book.js';
import {commaList, type Message, msg, orList} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {usageIn} from './phrasebook.js';
import {gameIn, type Topic, type Word, type WordContext} from './word.js';

/** The words that are of use where the member is, by topic, and during a game its rules. */
export function helpLines({snapshot, games, words, t}: WordContext): Message[] {
	const shown = ({usage}: Word): Word['usage'] => (typeof usage === 'string' ? usageIn(t, usage) : usage);
	const listOf = (topic: Topic): {readonly words: Message} => ({
		words: commaList(words.map(word => word.topic === topic && word.isListed?.(snapshot) !== false && shown(word))),
	});
	const company = [
		msg('help.talk', listOf('talk')),
		msg('help.tables', listOf('tables')),
		msg('help.leaders', listOf('leaders')),
		...(words.some(({topic}) => topic === 'admin') ? [msg('help.admin', listOf('admin'))] : []),
	];
	const settings = msg('help.settings', listOf('settings'));
	const {party} = snapshot;
	if (!party) return [...company, msg('help.puzzles', listOf('puzzles')), settings, msg('help.lobby')];

	const {kind, isHost, table} = party;
	const {ruleBook, narrator} = gameIn(snapshot, games);
	return [
		...(table && !table.outcome
			? [...ruleBook.basics(table.rules), ...explainRules(ruleBook, table.rules), ...narrator.help(table.rules)]
			: []),
		kind === 'shared' ? msg('help.players', listOf('players')) : msg('help.playersAtKeyboard', listOf('players')),
		...(isHost ? [msg('help.nextGame', listOf('nextGame'))] : []),
		...(kind === 'shared' ? company : []),
		settings,
		msg('help.basics', listOf('basics')),
	];
}

/** For a line that is a word without what must follow it, such as `join`. */
export function usageFor(line: string, words: readonly Word[], t: Translate): Message | undefined {
	const start = `${line.toLowerCase()} `;
	const usages = words.flatMap(({usage}) =>
		typeof usage === 'string' && usage.startsWith(start) ? usageIn(t, usage) : [],
	);
	return usages.length > 0 ? msg('help.usage', {usage: orList([...new Set(usages)])}) : undefined;
}
