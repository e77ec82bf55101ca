import {joined, letterOf} from '../../../../widgets/art/font.js';
import {doubled, halfBlocks} from '../../../../widgets/art/pixels.js';

const digits = [
	' ###    #    ###   ###     #  #####  ###  #####  ###   ### ',
	'#   #  ##   #   # #   #   ##  #     #         # #   # #   #',
	'#   #   #       #     #  # #  ####  #        #  #   # #   #',
	'#   #   #      #    ##  #  #      # ####    #    ###   ####',
	'#   #   #     #       # #####     # #   #   #   #   #     #',
	'#   #   #    #    #   #    #  #   # #   #   #   #   #     #',
	' ###   ###  #####  ###     #   ###   ###    #    ###   ### ',
];

/** Skip, reverse, +2, wild and +4. The skip is a solid disc with a bar, since a struck ring passes for a zero. */
const signs = [
	'  ###       #       ##  #     #     # #',
	' #####       #        # #     #     # #',
	'####### #######  #    # #  #  #  #  # #',
	'#     #         ###  #  #  #  # ### ###',
	'####### #######  #  #   # # # #  #    #',
	' #####   #          #   ##   ##       #',
	'  ###     #         ### #     #       #',
];

/** What is printed large on a card, by its `orderNum()`: a picture seven pixels tall. */
function glyphOf(order: number): string[] {
	if (order < 10) return digits.map(row => row.slice(order * 6, order * 6 + 5));
	return signs.map(row => row.slice((order - 10) * 8, (order - 10) * 8 + 7));
}

/** The same signs five pixels tall: five wide where there is one, and three. */
const smallSigns = [
	[' ### /#####/#   #/#####/ ### ', ' # /###/   /###/ # '],
	['   # /#####/     /#####/ #   ', '## /# #/## /# #/# #'],
	['   / # /###/ # /   '],
	['#   #/#   #/# # #/## ##/#   #', '# #/# #/###/###/# #'],
	['# #/# #/###/  #/  #'],
];

/** The largest picture of a card's symbol that fits in so many cells, in half blocks; `undefined` if none does. */
export function symbolArt(order: number, width: number, height: number): string[] | undefined {
	const large = glyphOf(order);
	const plus =
		order === 12 || order === 14 ? [joined(['+', `${order - 10}`].flatMap(letter => [letterOf(letter) ?? []]))] : [];
	const small =
		order < 10
			? [letterOf(`${order}`) ?? []]
			: [...plus, ...(smallSigns[order - 10] ?? []).map(sign => sign.split('/'))];
	// A blank row of pixels keeps it clear of the label in the corner.
	const pictures = [
		doubled(large),
		...[large, ...small].map(picture => [' '.repeat(picture[0]?.length ?? 0), ...picture]),
	];
	const picture = pictures.find(rows => (rows[0]?.length ?? 0) <= width && rows.length <= 2 * height);
	return picture && halfBlocks(picture);
}
