import {listed, quoted} from '../utils/text.js';
import {IllegalArgumentException} from './errors.js';

export type BotLevel = 'easy' | 'normal' | 'hard';

export const levels: readonly BotLevel[] = ['easy', 'normal', 'hard'];

export function checkLevel(text: unknown): BotLevel {
	const level = levels.find(candidate => candidate === text);
	if (!level) throw new IllegalArgumentException(`There is no bot level ${quoted(text)}. Use ${listed(levels, 'or')}.`);
	return level;
}
