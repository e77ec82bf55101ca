const digits = [
	' ###    #    ###   ###     #  #####  ###  #####  ###   ### ',
	'#   #  ##   #   # #   #   ##  #     #         # #   # #   #',
	'#   #   #       #     #  # #  ####  #        #  #   # #   #',
	'#   #   #      #    ##  #  #      # ####    #    ###   ####',
	'#   #   #     #       # #####     # #   #   #   #   #     #',
	'#   #   #    #    #   #    #  #   # #   #   #   #   #     #',
	' ###   ###  #####  ###     #   ###   ###    #    ###   ### ',
];

/** Skip, reverse, +2, wild and +4. */
const signs = [
	'  ###      ##       ##  #     #     # #',
	' #   #      ##        # #     #     # #',
	'#   # # #######  #    # #  #  #  #  # #',
	'#  #  #         ###  #  #  #  # ### ###',
	'# #   # #######  #  #   # # # #  #    #',
	' #   #   ##         #   ##   ##       #',
	'  ###     ##        ### #     #       #',
];

/** What is printed large on a card, by its `orderNum()`: a picture seven pixels tall. */
export function glyphOf(order: number): string[] {
	if (order < 10) return digits.map(row => row.slice(order * 6, order * 6 + 5));
	return signs.map(row => row.slice((order - 10) * 8, (order - 10) * 8 + 7));
}
