import {InvalidArgumentError} from 'commander';
import type {Translate} from '../../messages/translate.js';

export function wholeNumber(t: Translate, min: number, max: number): (text: string) => number {
	return text => {
		if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
		throw new InvalidArgumentError(t('usage.wholeNumber', {min, max}));
	};
}

export function examples(t: Translate, lines: readonly string[]): string {
	return `\n${t('usage.examples')}\n${lines.map(line => `  parlor ${line}`.trimEnd()).join('\n')}`;
}
