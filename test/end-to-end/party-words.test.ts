import {expect, test} from 'vitest';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';

const X_WINS = ['0 0', '1 0', '1 1', '2 0', '2 2'];

/** All that is printed for some typed lines. */
function typing(command, lines, home = scratch()) {
	const words = [...command.split(' '), '--seed', 'words'];
	const {status, stdout, stderr} = run(words, {home, input: `${lines.join('\n')}\n`});
	expect([status, stderr]).toEqual([0, '']);
	return stdout;
}

/** Each text must be printed, and after the one before it. */
function expectInOrder(output, texts) {
	let rest = output;
	for (const text of texts) {
		expect(rest).toContain(text);
		rest = rest.slice(rest.indexOf(text) + text.length);
	}
}

test('a seat is handed to a bot and taken over by a newcomer, and a resume finds it so', () => {
	const home = scratch();
	const lines = ['who', 'take over', 'hand over Bob', 'WHO', 'take over Robo as Cy', '0 0'];
	expectInOrder(typing('ttt Ann Bob', lines, home), [
		'Ann (playing).\nBob (playing).\n',
		"No bot's seat can be taken over now.",
		'Bob handed the seat to a bot, Robo.',
		'Robo (normal bot, playing).\nBob (watching).',
		"Cy took over Robo's seat.",
		"Cy's turn (o).",
	]);
	expectInOrder(typing('resume', ['who', ...X_WINS.slice(1)], home), [
		'Ann (playing).\nCy (playing).\n',
		'Cy marked 1 0',
		'Ann wins!',
	]);
});

test('hand over alone means the seat whose turn it is, and only that seat can be taken back', () => {
	const lines = ['hand over', 'take over', 'take over Robo as Ann', 'take over Chip as Ann', 'quit'];
	expectInOrder(typing('uno Ann Bob bot', lines), [
		'Ann handed the seat to a bot, Chip.',
		"Bob's turn.",
		'Say whose seat: Chip or Robo.',
		"only the seat that is now Chip's can be taken back.",
		"Ann took over Chip's seat.",
	]);
});

test('a game is ended, and the next is chosen with its rules and its players', () => {
	const changes = ['game uno', 'rules party', 'rule hand-size=3', 'bot easy', 'level Robo hard', 'add Cy'];
	const lines = ['0 0', 'end', ...changes, 'rename Cy to Di', 'remove Bob', 'who', 'rules', 'start', 'quit'];
	expectInOrder(typing('ttt Ann Bob', lines), [
		'Tic-tac-toe was ended early.',
		'Type start to begin.',
		'Next is UNO, official rules, one round: Ann and Bob.',
		'Next is UNO, party rules, one round: Ann and Bob.',
		'Next is UNO, party + hand-size 3, one round: Ann and Bob.',
		': Ann, Bob and Robo.',
		': Ann, Bob, Robo and Cy.',
		': Ann, Bob, Robo and Di.',
		'Ann (playing).\nRobo (hard bot, playing).\nDi (playing).\n',
		'3 cards',
		': Ann, Robo, Di. Type help for help.',
		'Cards held: Ann 3, Robo 3, Di 3.',
	]);
});

test('with more people than seats the others wait, and somebody who stands up lets them in', () => {
	const lines = ['add Cy', 'end', 'stand Ann', 'sit Ann', 'start', ...X_WINS];
	expectInOrder(typing('ttt Ann Bob', lines), [
		'Cy is down for a later game.',
		': Ann and Bob. Waiting: Cy.',
		': Bob and Cy.\n',
		': Bob and Cy. Waiting: Ann.',
		'Bob wins!',
	]);
});

test('a word that cannot be obeyed gets its reason, and changes nothing', () => {
	const during = ['game uno', 'bot', 'start', 'hand over Zed', 'add ann', 'clock 10'];
	const between = ['end', 'game chess', 'rules party', 'rule size=99', 'bot expert', 'bot', '0 0', 'undo', 'tip'];
	const output = typing('ttt Ann Bob', [...during, 'end', ...between, 'start', ...X_WINS]);
	expectInOrder(output, [
		'The game has begun. End it first.',
		'Nobody can join a game of Tic-tac-toe once it has begun.',
		'The game has begun.',
		'Nobody here is called "Zed".',
		'is taken',
		'At one keyboard there is no clock.',
		'ended early',
		'There is no game on.',
		'"chess"',
		'classic or five-in-a-row',
		'from 3 to 15',
		'easy, normal or hard',
		'Every seat is taken.',
		'"0 0" is no command here.',
		'There is no game on.\nThere is no game on.',
		'Ann wins!',
	]);
	expect(output.match(/Next is/g)).toHaveLength(1);
});

test('rules that do not suit the players cannot be started, and the prompt says why', () => {
	const lines = ['end', 'rule hand-size=15', 'start', 'remove h', 'remove g', 'remove f', 'start', 'quit'];
	expectInOrder(typing('uno a b c d e f g h', lines), [
		'hand size of 1 to',
		'hand size of 1 to',
		'Type start to begin.',
		'Cards held: a 15,',
	]);
});
