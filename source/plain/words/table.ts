import {botsOffered} from '../../client/offers.js';
import {sayCommand} from '../../client/phrases.js';
import {puzzleCommand} from '../../client/puzzle-command.js';
import {positionOf} from '../../client/table.js';
import {fail} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import {checkLevel, levels} from '../../core/levels.js';
import {withPreset, withValue} from '../../core/rule-book.js';
import {readPreset, readSetting} from '../../core/rule-options.js';
import {msg, orList} from '../../messages/message.js';
import {parseDuration} from '../../messages/times.js';
import {speeds} from '../../settings/preferences.js';
import {leaderLines} from '../leaders.js';
import {orderLines, tableLines} from '../sentences.js';
import {aidsInForce, history, position, review, rulesInForce, story, tip, whoIsHere} from './answers.js';
import {readAvatar} from './avatar.js';
import {helpLines} from './help.js';
import {changeBell, changeLanguage, changeSpeed, describeSettings} from './settings.js';
import {atKeyboard, keyword, onServer, partyIn, type Topic, tableIn, type Word} from './word.js';

export const quitWord: Word = {topic: 'basics', ...keyword('quit', 'q', 'exit'), read: () => 'quit'};

const nameWord: Pick<Word, 'usage' | 'pattern' | 'read'> = {
	usage: 'name NAME',
	pattern: /^name (.+)$/i,
	read: ([name = '']) => ({type: 'setName', name}),
};

const avatarWord: Pick<Word, 'pattern' | 'read'> = {
	pattern: /^avatar(?: (.+))?$/i,
	read: ([text], context) => readAvatar(text, context),
};

function about(topic: Topic, words: readonly Omit<Word, 'topic'>[]): Word[] {
	return words.map(word => ({topic, ...word}));
}

/** Every word of line mode. The first that matches a line reads it, and the help lists each topic's in this order. */
export const words: readonly Word[] = [
	...about('basics', [
		{...keyword('help', 'h'), read: (_, context) => helpLines(context)},
		{keyword: '?', pattern: /^\?$/, read: (_, context) => helpLines(context)},
		{usage: msg('words.usage.look'), ...keyword('look', 'l'), read: (_, context) => position('look', context)},
		{...keyword('show', 'hand', 'cards', 'board'), read: (_, context) => position('show', context)},
		{usage: msg('words.usage.story'), pattern: /^(?:story|replay)$/i, read: (_, context) => story(context)},
		{
			usage: msg('words.usage.review'),
			isListed: ({party}) => !party?.table || party.table.outcome !== undefined,
			pattern: /^review(?: (.+))?$/i,
			read: ([player], context) => review(player, context),
		},
		{usage: msg('words.usage.rules'), pattern: /^rules$/i, read: (_, context) => rulesInForce(context)},
		{
			usage: msg('words.usage.tip'),
			isListed: atKeyboard,
			...keyword('tip', 'hint'),
			read: (_, context) => tip(context),
		},
		{usage: msg('words.usage.undo'), isListed: atKeyboard, ...keyword('undo'), read: () => ({type: 'undo'})},
		{...keyword('redo'), read: () => ({type: 'redo'})},
		quitWord,
	]),

	...about('nextGame', [
		{
			usage: 'play from MOVE',
			pattern: /^play from(?: move)?(?: (.+))?$/i,
			read: ([move = '']) =>
				/^\d+$/.test(move) ? {type: 'playFrom', length: Number(move)} : fail(msg('words.whichMove')),
		},
		{usage: 'game NAME', pattern: /^game (.+)$/i, read: ([game = '']) => ({type: 'setGame', game})},
		{
			usage: 'rules PRESET',
			pattern: /^rules (.+)$/i,
			read([name = ''], {snapshot, games}) {
				const {plan} = partyIn(snapshot);
				const game = gameCalled(plan.game, games);
				return {type: 'setRules', rules: withPreset(game.ruleBook, plan.rules, readPreset(game, name))};
			},
		},
		{
			usage: 'rule NAME=VALUE',
			pattern: /^rule ([^ =]+)(?: ?= ?| )?(.*)$/i,
			read([name, value], {snapshot, games}) {
				const {plan} = partyIn(snapshot);
				const game = gameCalled(plan.game, games);
				return {
					type: 'setRules',
					rules: withValue(game.ruleBook, plan.rules, ...readSetting(game, `${name}=${value}`)),
				};
			},
		},
		{
			usage: 'bot LEVEL',
			pattern: /^(?:add )?bot(?:[ :](\S+))?$/i,
			read: ([level = 'normal']) => ({type: 'addBot', level: checkLevel(level.toLowerCase(), levels)}),
		},
		{
			usage: 'level BOT LEVEL',
			pattern: /^level (.+) (\S+)$/i,
			read: ([name = '', level = '']) => ({
				type: 'setKind',
				name,
				level: /^human$/i.test(level) ? undefined : checkLevel(level.toLowerCase(), levels),
			}),
		},
		{usage: 'remove NAME', pattern: /^remove (.+)$/i, read: ([name = '']) => ({type: 'remove', name})},
		{usage: 'start', pattern: /^start$/i, read: () => ({type: 'start'})},
		{usage: 'end', pattern: /^end$/i, read: (_, {snapshot}) => ({type: 'end', number: tableIn(snapshot).number})},
		{usage: 'reset tally', pattern: /^reset tally$/i, read: () => ({type: 'resetTally'})},
		{
			usage: 'clock 30s|12h|1d|off',
			isListed: onServer,
			pattern: /^clock (.+)$/i,
			read: ([time = '']) => ({type: 'setClock', seconds: /^off$/i.test(time) ? 0 : parseDuration(time)}),
		},
		{
			usage: msg('words.usage.listed'),
			isListed: onServer,
			pattern: /^listed (on|off)$/i,
			read: ([state = '']) => ({type: 'setListed', isListed: /on/i.test(state)}),
		},
		{
			usage: 'closed on|off',
			isListed: onServer,
			pattern: /^closed (on|off)$/i,
			read: ([state = '']) => ({type: 'setClosed', isClosed: /on/i.test(state)}),
		},
		{
			usage: 'give seat NAME to NAME',
			isListed: onServer,
			pattern: /^give seat (.+?) to (.+)$/i,
			read: ([name = '', to = '']) => ({type: 'giveSeat', name, to}),
		},
		{
			usage: 'mute NAME for all',
			isListed: onServer,
			pattern: /^(un)?mute (.+?) for (?:all|everybody|the table)$/i,
			read: ([undone, name = '']) => ({type: 'mute', name, isMuted: !undone, isForAll: true}),
		},
		{usage: 'order', pattern: /^order$/i, read: (_, {snapshot}) => orderLines(partyIn(snapshot))},
		{
			usage: 'move NAME up|down',
			pattern: /^move (.+) (up|down)$/i,
			read: ([name = '', way = '']) => ({type: 'moveSeat', name, step: /up/i.test(way) ? -1 : 1}),
		},
		{usage: 'aids', isListed: atKeyboard, pattern: /^aids$/i, read: (_, {snapshot}) => aidsInForce(snapshot)},
		{
			usage: 'aid NAME uno on|off',
			isListed: atKeyboard,
			pattern: /^aid (.+) uno (on|off)$/i,
			read: ([name = '', state = '']) => ({type: 'setAids', name, isUnoCalled: /on/i.test(state)}),
		},
		{
			usage: 'aid NAME cards NUMBER|off',
			isListed: atKeyboard,
			pattern: /^aid (.+) cards (\d{1,9}|off)$/i,
			read: ([name = '', count = '']) => ({type: 'setAids', name, handSize: /off/i.test(count) ? null : Number(count)}),
		},
		{
			usage: 'open hands on|off',
			isListed: atKeyboard,
			pattern: /^open hands (on|off)$/i,
			read: ([state = '']) => ({type: 'setOpenHands', hasOpenHands: /on/i.test(state)}),
		},
		{
			usage: 'curtain on|off',
			isListed: atKeyboard,
			pattern: /^curtain (on|off)$/i,
			read: ([state = '']) => ({type: 'setCurtain', hasCurtain: /on/i.test(state)}),
		},
	]),

	// At one keyboard, a name after one of these says whom it is for.
	...about('players', [
		{usage: 'who', pattern: /^(?:who|players|tally)$/i, read: (_, {snapshot}) => whoIsHere(snapshot)},
		{
			usage: 'ready',
			pattern: /^(?:ready|rematch|again)$/i,
			read: (_, {snapshot: {party}}) => ({type: 'ready', at: party?.table && positionOf(party.table)}),
		},
		{usage: 'sit', pattern: /^sit(?: (.+))?$/i, read: ([name]) => ({type: 'sit', name})},
		{usage: 'stand', pattern: /^(?:stand(?: up)?|watch$)(?: (.+))?$/i, read: ([name]) => ({type: 'watch', name})},
		{usage: 'deal in', pattern: /^deal (?:me )?in(?: (.+))?$/i, read: ([name]) => ({type: 'dealIn', name})},
		{usage: 'deal out', pattern: /^deal (?:me )?out(?: (.+))?$/i, read: ([name]) => ({type: 'dealOut', name})},
		{
			usage: 'hand over',
			pattern: /^hand ?over(?: (.+))?$/i,
			read([name], {snapshot}) {
				const {kind, table} = partyIn(snapshot);
				const mover = kind === 'keyboard' && table && !table.outcome ? table.seats[table.turn]?.name : undefined;
				return {type: 'handOver', name: name ?? mover};
			},
		},
		{
			usage: 'take over BOT',
			pattern: /^take ?over(?: (.+?))??(?: as (.+))?$/i,
			read([bot, name], {snapshot}) {
				if (bot !== undefined) return {type: 'takeOver', bot, name};
				const free = botsOffered(partyIn(snapshot));
				if (free.length > 1) fail(msg('words.whoseSeat', {bots: orList(free)}));
				return {type: 'takeOver', bot: free[0] ?? fail(msg('words.noBotSeat')), name};
			},
		},
		{
			usage: 'ask for seat NAME',
			isListed: onServer,
			pattern: /^ask (?:for )?seat (.+)$/i,
			read: ([name = '']) => ({type: 'askForSeat', name}),
		},
		{usage: 'nudge', isListed: onServer, pattern: /^nudge(?: .+)?$/i, read: () => ({type: 'nudge'})},
		{
			usage: 'hurry',
			isListed: onServer,
			pattern: /^hurry(?: .+)?$/i,
			read: (_, {snapshot}) => ({type: 'hurry', at: positionOf(tableIn(snapshot))}),
		},
		{
			usage: 'leave',
			isListed: onServer,
			pattern: /^leave$/i,
			read: (_, {snapshot}) => (onServer(snapshot) ? {type: 'leave'} : fail(msg('words.quitToLeave'))),
		},
		{
			usage: msg('words.usage.lobby'),
			isListed: onServer,
			pattern: /^lobby$/i,
			read: (_, {snapshot}) => (onServer(snapshot) ? {type: 'stepOut'} : fail(msg('words.quitToLeave'))),
		},
		{usage: 'take host', isListed: onServer, pattern: /^(?:take )?host$/i, read: () => ({type: 'takeHost'})},
		{
			usage: 'add NAME',
			isListed: atKeyboard,
			pattern: /^add (.+)$/i,
			read: ([name = '']) => ({type: 'addPerson', name}),
		},
		{
			usage: 'rename NAME to NAME',
			isListed: atKeyboard,
			pattern: /^rename (.+?) to (.+)$/i,
			read: ([name = '', to = '']) => ({type: 'rename', name, to}),
		},
	]),

	...about('talk', [
		{usage: 'say TEXT', pattern: /^(?:say(?: |$)|\/)(.*)$/is, read: ([text = ''], {t}) => sayCommand(text, t)},
		{
			usage: 'mute NAME, unmute NAME',
			pattern: /^(un)?mute (.+)$/i,
			read: ([undone, name = '']) => ({type: 'mute', name, isMuted: !undone, isForAll: false}),
		},
		{usage: 'history', pattern: /^history$/i, read: (_, context) => history(context)},
	]),

	...about('tables', [
		{
			usage: 'tables',
			pattern: /^tables$/i,
			read: async (_, {query, games}) => tableLines(await query({type: 'tables'}), games),
		},
		{usage: 'new GAME', pattern: /^new(?: (.+))?$/i, read: ([game = 'uno']) => ({type: 'open', game})},
		{usage: 'join CODE', pattern: /^join (.+)$/i, read: ([code = '']) => ({type: 'join', code})},
		{usage: 'watch CODE', pattern: /^watch (.+)$/i, read: ([code = '']) => ({type: 'spectate', code})},
		{usage: 'give up CODE', pattern: /^give ?up (.+)$/i, read: ([code = '']) => ({type: 'giveUp', code})},
		{usage: msg('words.usage.next'), pattern: /^next(?: table)?$/i, read: () => ({type: 'nextTable'})},
		nameWord,
	]),

	{
		topic: 'leaders',
		usage: 'leaderboard, leaderboard GAME',
		pattern: /^(?:leaderboard|leaders)(?: (.+))?$/i,
		read: async ([game], {query, games}) => leaderLines(await query({type: 'leaders'}), game?.toLowerCase(), games),
	},

	{
		topic: 'puzzles',
		usage: 'puzzle, puzzle DATE, puzzle GAME LEVEL, puzzle mistakes',
		pattern: /^puzzles?(?: (?:(\d\S*)|(.+?)(?: (easy|normal|hard))?))?$/i,
		async read([date, game, level], {snapshot, games, solve, query}) {
			if (snapshot.party) fail(msg('line.puzzle.atTable'));
			await solve(puzzleCommand({game, date, level}, games));
			const {mistakesDue: count} = await query({type: 'training'});
			return count > 0 ? [msg('line.puzzle.due', {count})] : [];
		},
	},

	...about('settings', [
		{usage: 'settings', pattern: /^settings(?: .+)?$/i, read: (_, context) => [describeSettings(context)]},
		{...nameWord, isListed: atKeyboard},
		{
			usage: `speed ${speeds.join('|')}`,
			isListed: atKeyboard,
			pattern: /^speed(?: (.+))?$/i,
			read: ([speed], context) => [changeSpeed(speed, context)],
		},
		{usage: 'bell on|off', pattern: /^bell(?: (.+))?$/i, read: ([state], context) => [changeBell(state, context)]},
		{...avatarWord, usage: 'avatar COLOUR ANIMAL'},
		{...avatarWord, usage: 'avatar NAME COLOUR ANIMAL', isListed: atKeyboard},
		{
			usage: 'language LANGUAGE',
			pattern: /^language(?: (.+))?$/i,
			read: ([text], context) => changeLanguage(text, context),
		},
	]),
];
