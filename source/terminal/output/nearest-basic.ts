/** The one of the 16 basic colours that is most like one of the 256. It keeps the hue, so no dark colour turns black. */
export function nearestBasic(index: number): number {
	if (index < 16) return index;
	if (index >= 232) return greyOf((index - 232) / 23);
	const levels = [36, 6, 1].map(step => Math.floor((index - 16) / step) % 6);
	const [least, most] = [Math.min(...levels), Math.max(...levels)];
	if (least === most) return greyOf(most / 5);
	// Red, green and blue are the three lowest bits of a basic colour, and brightness is the fourth.
	const hue = levels.reduce((bits, level, bit) => (level > (least + most) / 2 ? bits | (1 << bit) : bits), 0);
	return most === 5 ? hue + 8 : hue;
}

function greyOf(lightness: number): number {
	if (lightness < 0.15) return 0;
	if (lightness < 0.6) return 8;
	return lightness < 0.9 ? 7 : 15;
}
