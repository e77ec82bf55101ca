import stringWidth from 'string-width';
import {isSimple} from '../utils/text.js';
import {memoized} from './memo.js';

/** Measuring one emoji or ideograph costs as much as a hundred letters, and every frame measures the same ones. */
const measured = memoized(2000, stringWidth);

/** In cells. */
export function widthOf(text: string): number {
	return isSimple(text) ? text.length : measured(text);
}
