/** Draws a picture of `#` and spaces in half blocks, two pixels to a cell, which makes them about square. */
export function halfBlocks(picture: readonly string[]): string[] {
	const rows: string[] = [];
	for (let y = 0; y < picture.length; y += 2) {
		const [upper = '', lower = ''] = [picture[y], picture[y + 1]];
		rows.push(
			[...upper].map((pixel, x) => ' ▀▄█'.charAt(Number(pixel === '#') + 2 * Number(lower[x] === '#'))).join(''),
		);
	}
	return rows;
}

/** Twice as wide and twice as tall. */
export function doubled(picture: readonly string[]): string[] {
	return picture.flatMap(row => new Array<string>(2).fill(row.replace(/./g, '$&$&')));
}
