import {isDeepStrictEqual} from 'node:util';
import {cellName} from '../../source/core/cells.js';
import {KEY} from './screen.js';

// These players steer by the parked cursor and by sentences, so that a new look does not break them.

/** The header is left out, since it tells the last game's result as the next one begins. */
export const isOver = screen =>
	/(?<!about to) wins?! |It's a draw\./.test(screen.text.replace(/^.*/, '').replace(/\s+/g, ' '));

/** Whether an UNO screen is waiting for a key. */
export const wantsKey = screen => screen.focus !== undefined && !isOver(screen);

/**
 * What a move changes on an UNO table, and motion does not: the hand's heading, the status and the cursor. The hint line
 * is left out, since it catches up a frame after the guard has dropped.
 */
const stateOf = ({lines, focus}) => [lines.findLast(line => line.includes("'s hand")), lines.slice(-3, -1), focus];

/** Sends a key, and waits for its own effect. Any other frame would pass for it, and the key be sent twice. */
async function press(screen, key, effectOf = stateOf) {
	const before = effectOf(screen);
	screen.send(key);
	await screen.until(() => !isDeepStrictEqual(effectOf(screen), before));
}

/** Does what a newcomer would with arrows and Enter alone: lifts the curtain, calls UNO, and takes what is offered. */
export async function unoStep(screen) {
	const {text} = screen.focus;
	const steer = key => press(screen, key, ({focus}) => focus);
	if (text.includes('Pass the keyboard')) return press(screen, KEY.right, ({focus}) => focus?.text);
	if (/doesn't fit|can't be added/.test(screen.text)) return steer(KEY.right);
	if (!screen.text.includes('Call UNO before') || text === 'UNO!') return press(screen, KEY.enter);
	// The call is among the buttons, which are under the cards.
	return steer(/^(Draw|Pass|Take( \d+)?|Challenge|Catch)$/.test(text) ? KEY.right : KEY.down);
}

/** Plays on one or more screens until `isDone`, calling `look` before each step. */
export async function playUno(screens, {isDone = isOver, look = () => {}} = {}) {
	for (;;) {
		const screen = await screens[0].until(() => screens.find(each => isDone(each) || wantsKey(each)));
		await look(screen);
		if (isDone(screen)) return;
		await unoStep(screen);
	}
}

/** The column and the row of a tic-tac-toe cursor, by the labels above it and beside it. */
function cursorOn({lines, focus}) {
	const letters = lines.find(line => /^ +a +b +c/.test(line));
	return ['abcdefghi'.indexOf(letters[focus.column]), /\d/.exec(lines[focus.row])[0] - 1];
}

/** Moves a tic-tac-toe cursor to a free cell, and marks it. Any arrow lowers the guard. */
export async function place(screen, [x, y]) {
	const along = (distance, back, forth) => (distance < 0 ? back : forth).repeat(Math.abs(distance));
	await screen.until(() => screen.focus);
	const [fromX, fromY] = cursorOn(screen);
	const way = along(x - fromX, KEY.left, KEY.right) + along(y - fromY, KEY.up, KEY.down);
	screen.send(way || KEY.left + KEY.right, KEY.enter);
	await screen.sees(`marked ${cellName(`${x} ${y}`)}`);
}

/** The cards in the hand that a 40 × 16 screen shows, where each is a label. */
export const labelsOn = text =>
	text.includes("'s hand")
		? (
				text
					.split("'s hand")[1]
					.split('\n')
					.slice(1, -3)
					.join(' ')
					.match(/[GBYR] ?(\d|skip|⊖|rev|\+2)|wild|\+4/g) ?? []
			).map(label => label.replace(' ', '').replace('⊖', 'skip'))
		: [];

export const labelOf = card =>
	card
		.replace(/^([GBYR])\w+ /, '$1')
		.replace('reverse', 'rev')
		.replace('Wild', 'wild');
