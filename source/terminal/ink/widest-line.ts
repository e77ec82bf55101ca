import {blockOf} from './block.js';

/** Stands in for the package that Ink uses, which segments every text anew in every frame. */
export default function widestLine(text: string): number {
	return blockOf(text).width;
}
