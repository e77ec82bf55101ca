import {pick} from '../../source/utils/random.js';
import {KEY} from './screen.js';

const {enter, up, down, left, right, tab, home, end, backspace} = KEY;
/** An empty paste after it spares the wait that tells it from the start of another key. */
export const ESCAPE = '\x1b\x1b[200~\x1b[201~';
const often = [enter, enter, enter, enter, enter, down, down, down, up, right, right, left, tab, ESCAPE, ESCAPE, ' '];
const seldom = [
	...'dzZtmrvpucwxyn?/!gbq7é漢🦊',
	home,
	end,
	backspace,
	'\x1b[5~',
	'\x1b[6~',
	'\x1b[Z',
	'\x15',
	'\x1b[200~a\tb\n漢\x1b[201~',
];

export const anyKey = random => pick(random() < 0.78 ? often : seldom, random);

/** The usual sizes, any that is playable, and a few that are too small or larger than what is laid out. */
export function anyWindow(random) {
	const between = (least, most) => least + Math.floor(random() * (most - least + 1));
	const [small, wide] = [
		[between(40, 84), between(16, 26)],
		[between(40, 170), between(16, 54)],
	];
	const usual = pick(
		[
			[40, 16],
			[45, 20],
			[80, 24],
			[80, 24],
		],
		random,
	);
	const [columns, rows] =
		random() < 0.04 ? [between(2, 45), between(1, 15)] : pick([usual, small, small, wide], random);
	return {columns, rows};
}
