import {fail} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {checkLevel} from '../core/levels.js';
import {withPreset, withValue} from '../core/rule-book.js';
import {readPreset, readSetting} from '../core/rule-options.js';
import type {Command} from '../protocol/commands.js';
import type {PartySnapshot} from '../protocol/snapshot.js';
import {listed} from '../utils/text.js';

export interface Scene {
	readonly party: PartySnapshot;
	/** The next game. */
	readonly game: GameDefinition;
}

export interface Word<Context> {
	/** As the help shows it. */
	readonly usage: string;
	readonly pattern: RegExp;
	/** `parts` are the pattern's groups. A line that makes no sense throws `IllegalArgumentException`. */
	read(parts: readonly (string | undefined)[], context: Context): Command;
}

function tableOf({table}: PartySnapshot): NonNullable<PartySnapshot['table']> {
	return table ?? fail('There is no game on.');
}

/** For anybody at a table. At one keyboard, a name says whom it is for. */
export const playersWords: readonly Word<Scene>[] = [
	{usage: 'ready', pattern: /^(?:ready|rematch|again)$/i, read: (_, {party}) => ({type: 'ready', at: party.table})},
	{usage: 'sit', pattern: /^sit(?: (.+))?$/i, read: ([name]) => ({type: 'sit', name})},
	{usage: 'stand', pattern: /^(?:stand(?: up)?|watch$)(?: (.+))?$/i, read: ([name]) => ({type: 'watch', name})},
	{usage: 'deal in', pattern: /^deal (?:me )?in(?: (.+))?$/i, read: ([name]) => ({type: 'dealIn', name})},
	{usage: 'deal out', pattern: /^deal (?:me )?out(?: (.+))?$/i, read: ([name]) => ({type: 'dealOut', name})},
	{
		usage: 'hand over',
		pattern: /^hand ?over(?: (.+))?$/i,
		read: ([name], {party: {code, table}}) => ({
			type: 'handOver',
			name: name ?? (code ? undefined : table?.seats[table.turn ?? 0]?.name),
		}),
	},
	{
		usage: 'take over BOT',
		pattern: /^take ?over(?: (.+?))??(?: as (.+))?$/i,
		read([bot, name], {party}) {
			const free = party.offers.takeOver.map(offer => offer.bot);
			if (bot === undefined && free.length !== 1)
				fail(free.length === 0 ? "No bot's seat can be taken over now." : `Say whose seat: ${listed(free, 'or')}.`);
			return {type: 'takeOver', bot: bot ?? free.join(), name};
		},
	},
];

export const sharedWords: readonly Word<Scene>[] = [
	{usage: 'nudge', pattern: /^nudge(?: .+)?$/i, read: () => ({type: 'nudge'})},
	{usage: 'hurry', pattern: /^hurry(?: .+)?$/i, read: (_, {party}) => ({type: 'hurry', at: tableOf(party)})},
	{
		usage: 'leave',
		pattern: /^leave$/i,
		read: (_, {party}) => (party.code ? {type: 'leave'} : fail('Type quit to leave.')),
	},
	{
		usage: 'lobby (your seat is held)',
		pattern: /^lobby$/i,
		read: (_, {party}) => (party.code ? {type: 'stepOut'} : fail('Type quit to leave.')),
	},
	{usage: 'take host', pattern: /^(?:take )?host$/i, read: () => ({type: 'takeHost'})},
];

export const hostsWords: readonly Word<Scene>[] = [
	{
		usage: 'play from MOVE',
		pattern: /^play from(?: move)?(?: (.+))?$/i,
		read: ([move = '']) =>
			/^\d+$/.test(move)
				? {type: 'playFrom', length: Number(move)}
				: fail('Say after which move, as in: play from 12.'),
	},
	{usage: 'game NAME', pattern: /^game (.+)$/i, read: ([game = '']) => ({type: 'setGame', game})},
	{
		usage: 'rules PRESET',
		pattern: /^rules (.+)$/i,
		read: ([name = ''], {party, game}) => ({
			type: 'setRules',
			rules: withPreset(game.ruleBook, party.plan.rules, readPreset(game, name)),
		}),
	},
	{
		usage: 'rule NAME=VALUE',
		pattern: /^rule ([^ =]+)(?: ?= ?| )?(.*)$/i,
		read: ([name, value], {party, game}) => ({
			type: 'setRules',
			rules: withValue(game.ruleBook, party.plan.rules, ...readSetting(game, `${name}=${value}`)),
		}),
	},
	{
		usage: 'bot LEVEL',
		pattern: /^(?:add )?bot(?:[ :](\S+))?$/i,
		read: ([level = 'normal']) => ({type: 'addBot', level: checkLevel(level.toLowerCase())}),
	},
	{
		usage: 'level BOT LEVEL',
		pattern: /^level (.+) (\S+)$/i,
		read: ([name = '', level = '']) => ({
			type: 'setKind',
			name,
			level: /^human$/i.test(level) ? undefined : checkLevel(level.toLowerCase()),
		}),
	},
	{usage: 'remove NAME', pattern: /^remove (.+)$/i, read: ([name = '']) => ({type: 'remove', name})},
	{usage: 'start', pattern: /^start$/i, read: () => ({type: 'start'})},
	{usage: 'end', pattern: /^end$/i, read: (_, {party}) => ({type: 'end', number: tableOf(party).number})},
	{usage: 'reset tally', pattern: /^reset tally$/i, read: () => ({type: 'resetTally'})},
];

export const sharedHostsWords: readonly Word<Scene>[] = [
	{
		usage: 'clock SECONDS',
		pattern: /^clock (\S+?) ?s?$/i,
		read: ([time = '']) => ({type: 'setClock', seconds: /^off$/i.test(time) ? 0 : Number(time)}),
	},
	{
		usage: 'listed on or off',
		pattern: /^listed (on|off)$/i,
		read: ([state = '']) => ({type: 'setListed', isListed: /on/i.test(state)}),
	},
];

export const keyboardWords: readonly Word<Scene>[] = [
	{usage: 'add NAME', pattern: /^add (.+)$/i, read: ([name = '']) => ({type: 'addPerson', name})},
	{
		usage: 'rename NAME to NAME',
		pattern: /^rename (.+?) to (.+)$/i,
		read: ([name = '', to = '']) => ({type: 'rename', name, to}),
	},
];

export const partyWords = [...playersWords, ...sharedWords, ...hostsWords, ...sharedHostsWords, ...keyboardWords];

export function commandIn<Context>(
	line: string,
	words: readonly Word<Context>[],
	context: () => Context,
): Command | undefined {
	const tidy = line.replace(/\s+/g, ' ');
	for (const {pattern, read} of words) {
		const match = pattern.exec(tidy);
		if (match) return read(match.slice(1), context());
	}
	return undefined;
}

export function usagesOf(words: readonly {readonly usage: string}[]): string {
	return words.map(({usage}) => usage).join(', ');
}
