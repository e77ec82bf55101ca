import type {Word} from './party-words.js';

export const nameWord: Word<unknown> = {
	usage: 'name NAME',
	pattern: /^name (.+)$/i,
	read: ([name = '']) => ({type: 'setName', name}),
};

/** For anybody on a server, at a table or not. */
export const lobbyWords: readonly Word<unknown>[] = [
	{usage: 'new GAME', pattern: /^new(?: (.+))?$/i, read: ([game = 'uno']) => ({type: 'open', game})},
	{usage: 'join CODE', pattern: /^join (.+)$/i, read: ([code = '']) => ({type: 'join', code})},
	{usage: 'watch CODE', pattern: /^watch (.+)$/i, read: ([code = '']) => ({type: 'spectate', code})},
	{usage: 'give up CODE', pattern: /^give ?up (.+)$/i, read: ([code = '']) => ({type: 'giveUp', code})},
	nameWord,
];

export const talkWords: readonly Word<unknown>[] = [
	{usage: 'say TEXT', pattern: /^(?:say(?: |$)|\/)(.*)$/is, read: ([text = '']) => ({type: 'say', text})},
	{
		usage: 'mute NAME, unmute NAME',
		pattern: /^(un)?mute (.+?)( for (?:all|everybody|the table))?$/i,
		read: ([undone, name = '', all]) => ({
			type: 'mute',
			name,
			isMuted: undone === undefined,
			isForAll: all !== undefined,
		}),
	},
];
