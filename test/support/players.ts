import {cellName} from '../../source/core/cells.js';
import {KEY} from './screen.js';

const hintOf = screen => screen.lines.findLast(line => line !== '') ?? '';

export const isOver = screen => /[★*] .* wins?! [★*]|It's a draw\./.test(screen.text);

/** Whether an UNO screen is waiting for a key. */
export const wantsKey = screen => /Enter (?!start)|show my cards/.test(hintOf(screen)) && !isOver(screen);

/** The hand, the status and the hints of an UNO table. Motion draws only above them. */
export const footOf = screen => screen.lines.slice(-9).join('\n');

/** Unlike `screen.press`, it is not fooled by a card in flight. */
async function press(screen, key) {
	const before = footOf(screen);
	screen.send(key);
	await screen.until(() => footOf(screen) !== before);
}

const buttonOn = screen => /[►>] ([\w! ]+) [◄<]/.exec(footOf(screen))?.[1];

/** Goes to a button, or without a label to the cards. It gives up if another player's move takes the button away. */
async function goTo(screen, label) {
	const isThere = () => label === undefined || footOf(screen).includes(`[ ${label} ]`);
	while (buttonOn(screen) !== label && isThere()) await press(screen, label && buttonOn(screen) ? KEY.right : KEY.down);
	return buttonOn(screen) === label;
}

/** Catch is offered whether or not the call was made, so it is tried once a turn, and the cursor is put back. */
async function tryToCatch(screen) {
	const start = buttonOn(screen);
	if (!(await goTo(screen, 'Catch'))) return false;
	await screen.until(() => wantsKey(screen) || buttonOn(screen) !== 'Catch');
	if (buttonOn(screen) !== 'Catch') return false;
	await press(screen, KEY.enter);
	if (!footOf(screen).includes('nobody to catch')) return false;
	// The refusal covers the buttons until the next key.
	await press(screen, KEY.down);
	return (await goTo(screen, start)) && wantsKey(screen);
}

/** Does what a newcomer would with arrows and Enter alone: lifts the curtain, calls and catches, and takes what is offered. */
export async function unoStep(screen) {
	const offers = label => footOf(screen).includes(`[ ${label} ]`);
	if (hintOf(screen).includes('show my cards')) return press(screen, KEY.right);
	if (offers('UNO!')) {
		if (!(await goTo(screen, 'UNO!'))) return;
	} else if (offers('Catch') && buttonOn(screen) !== 'UNO!' && !(await tryToCatch(screen))) return;
	return press(screen, KEY.enter);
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

/** The column and the row of a tic-tac-toe cursor: those of the first labels from its top left corner on. */
function cursorOn({lines}) {
	const corner = /┏|\[ ?[xoXO] ?\]/;
	const top = lines.findIndex(line => corner.test(line));
	const letters = lines.find(line => /^ +a +b +c/.test(line));
	const [letter] = /[a-i]/.exec(letters.slice(lines[top].search(corner)));
	const [, number] = /^ *(\d) /m.exec(lines.slice(top).join('\n'));
	return ['abcdefghi'.indexOf(letter), number - 1];
}

/** Moves a tic-tac-toe cursor to a free cell, and marks it. Any arrow lowers the guard. */
export async function place(screen, [x, y]) {
	const along = (distance, back, forth) => (distance < 0 ? back : forth).repeat(Math.abs(distance));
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
