import {msg, orList} from '../messages/message.js';
import {excerpt} from '../utils/text.js';
import {fail} from './errors.js';

export type BotLevel = 'easy' | 'normal' | 'hard';

export const levels: readonly BotLevel[] = ['easy', 'normal', 'hard'];

export function checkLevel(text: unknown): BotLevel {
	const level = levels.find(candidate => candidate === text);
	return level ?? fail(msg('level.unknown', {text: excerpt(text), levels: orList(levels)}));
}
