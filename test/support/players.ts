import {KEY} from './screen.js';

const hintOf = screen => screen.lines.findLast(line => line !== '') ?? '';

export const isOver = screen => / wins! |It's a draw\./.test(screen.text);

/** Whether an UNO screen is waiting for a key. */
export const wantsKey = screen => /Enter |show my cards/.test(hintOf(screen)) && !isOver(screen);

/** Does what a newcomer would with arrows and Enter alone: lifts the curtain, calls and catches, and takes what is offered. */
export async function unoStep(screen) {
	if (hintOf(screen).includes('show my cards')) return screen.press(KEY.right);
	const due = ['UNO!', 'Catch'].find(label => screen.text.includes(`[ ${label} ]`));
	if (due) {
		if (!/▶ [\w! ]+ ◀/.test(screen.text)) await screen.press(KEY.down);
		while (!screen.text.includes(`▶ ${due} ◀`)) await screen.press(KEY.right);
	}
	return screen.press(KEY.enter);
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

/** The keys that take a tic-tac-toe cursor from one cell to another, and place a mark. */
export function keysTo([fromX, fromY], [x, y]) {
	const along = (distance, back, forth) => (distance < 0 ? back : forth).repeat(Math.abs(distance));
	return along(x - fromX, KEY.left, KEY.right) + along(y - fromY, KEY.up, KEY.down) + KEY.enter;
}

/** Moves a tic-tac-toe cursor to a free cell, and marks it once no guard is up. */
export async function place(screen, from, to) {
	screen.send(keysTo(from, to).slice(0, -KEY.enter.length));
	await screen.sees('Enter place');
	screen.send(KEY.enter);
}
