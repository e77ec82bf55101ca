import stringWidth from 'string-width';
import {describe, expect, test} from 'vitest';
import {Handover} from '../../source/games/uno/ui/cards/curtain.js';
import {Hand} from '../../source/games/uno/ui/cards/hand.js';
import {layOutHand} from '../../source/games/uno/ui/cards/hand-layout.js';
import {TopCard} from '../../source/games/uno/ui/cards/top-card.js';
import {Seat} from '../../source/games/uno/ui/table/seat.js';
import {letterings} from '../../source/widgets/art/font.js';
import {mount} from '../support/app.js';
import {faces} from '../support/uno.js';

const looks = Object.entries({
	'256 colours': {},
	'16 colours': {colors: 16},
	'no colour': {colors: 0},
	ASCII: {ascii: true},
});
const BLOCKS = /[▀▄█]/;
const avatar = {color: 'blue', animal: 'owl'};

function placeOf(text, wanted) {
	const rows = text.split('\n');
	const y = rows.findLastIndex(row => row.includes(wanted));
	expect(y, `${wanted} in\n${text}`).toBeGreaterThanOrEqual(0);
	return {x: rows[y].indexOf(wanted), y};
}

function hand(held, {rows = 7, focus = 0, hasCursor = true, ...look} = {}) {
	const cards = faces(held).map(text => ({text, fits: text.startsWith('RED'), isNew: text === 'GREEN 9'}));
	const layout = layOutHand(faces(held), 78, rows);
	return mount(<Hand cards={cards} layout={layout} focus={focus} hasCursor={hasCursor} />, look).text();
}

describe.each(looks)('with %s', (_, look) => {
	test('a hand has a letter for each colour, and raises the cards that fit', () => {
		const text = hand('R5 Bskip Y+2 G9 Wild +4', look);
		const raised = placeOf(text, 'R 5').y;
		for (const label of ['B skip', 'Y +2', 'G 9', 'wild', '+4']) expect(placeOf(text, label).y).toBe(raised + 1);
		expect(text.match(/new/g)).toHaveLength(1);
		expect(BLOCKS.test(text)).toBe(!look.ascii);
	});

	test.each([
		[0, '▲', 'R 5', 1],
		[1, '▼', 'B 7', -1],
	])('the pointer at card %i is %s', (focus, pointer, label, side) => {
		const text = hand('R5 B7 G1', {...look, focus});
		const [mark, card] = [placeOf(text, pointer), placeOf(text, label)];
		expect(Math.abs(mark.x - card.x)).toBeLessThan(5);
		expect(Math.sign(mark.y - card.y)).toBe(side);
	});

	test.each([
		['RED 5', 'R 5'],
		['BLUE skip', 'B skip'],
		['GREEN reverse', 'G rev'],
		['Wild (YELLOW)', 'Y wild'],
		['+4 (BLUE)', 'B +4'],
	])('the top card %s says %s', (card, label) => {
		const text = mount(<TopCard text={card} under="YELLOW 1" underThat="GREEN 2" width={13} height={8} />, look).text();
		expect(text).toContain(label);
		expect(text).toMatch(/G2[\s\S]*Y1/);
		expect(text.split('\n')).toHaveLength(8);
	});

	test.each([
		['a person', {number: 2}, /2 +Bob/],
		['the tenth person', {number: 10}, /0 +Bob/],
		['a bot', {bot: 'hard'}, /Bob hard/],
		['the player to move', {isToMove: true}, /► Bob/],
		['a call', {cards: 1, badge: 'called'}, /UNO!/],
		['a penalty', {penalty: 4}, /\+4 to take/],
		['an open hand', {cards: 2, hand: faces('R5 G1')}, /R 5 G 1/],
		['a wide name', {name: '山田'.repeat(9)}, /山田.*…/],
	])('a seat shows %s', (_, state, shown) => {
		const text = mount(
			<Seat name="Bob" avatar={avatar} cards={7} isPartner={false} width={19} height={8} {...state} />,
			look,
		).text();
		expect(text).toMatch(shown);
		if (!state.cards) expect(text).toContain('7');
		expect(Math.max(...text.split('\n').map(row => stringWidth(row.trimEnd())))).toBeLessThanOrEqual(19);
	});
});

test('a hand without the cursor has no pointer', () => expect(hand('R5 B7', {hasCursor: false})).not.toMatch(/[▲▼►]/));

test('a hand with no room for cards marks its labels', () =>
	expect(hand('R5 B7 G9', {rows: 2, focus: 1})).toMatch(/R 5\* +►B 7 +\+G 9/));

test('a hand of 100 shows the page that has the cursor', () => {
	const held = `${'B1 '.repeat(99)}R5`;
	expect(hand(held)).not.toMatch(/R ?5/);
	expect(hand(held, {focus: 99})).toMatch(/►R 5/);
});

describe('large letters', () => {
	const curtain = name =>
		mount(<Handover person={{name, avatar, number: 1}} advice="Press Space." width={78} height={7} />).text();

	test.each([
		['French', 'àâæçéèêëîïôœùûüÿ', 'Zoë'],
		['German', 'äöüß', 'Jürgen'],
		['Spanish', 'áéíñóúü', 'Íñigo'],
		['Portuguese', 'áâãàçéêíóôõú', 'João'],
		['Polish', 'ąćęłńóśźż', 'Łucję'],
		['Czech', 'áčďéěíňóřšťúůýž', 'Jiří'],
		['Turkish', 'çğİöşü', 'Çağrı'],
		['Vietnamese', 'ăâđêôơưàảãáạằẳẵắặầẩẫấậềểễếệỉĩịồổỗốộờởỡớợừửữứựỳỷỹýỵ', 'Nguyễn'],
		['Nordic', 'åäæöøðþý', 'Søren'],
		['Romanian', 'ăâîșț', 'Ștefăn'],
		['Hungarian', 'áéíóöőúüű', 'Győző'],
	])('tell every letter of %s from the others', (_, accented, name) => {
		const letters = [...`abcdefghijklmnopqrstuvwxyz${accented}`];
		for (const size of [0, 1, 2, 3]) {
			const drawings = letters.map(letter => letterings(letter)[size]?.join('/'));
			expect(letters.filter((_, at) => !drawings[at] || drawings.indexOf(drawings[at]) !== at)).toEqual([]);
		}
		expect(letterings(name.normalize('NFD'))).toEqual(letterings(name));
		expect(curtain(name)).not.toContain('★');
	});

	test.each([
		['O’Neil', "O'Neil"],
		['STRAẞE', 'Straße'],
		['Ĳs', 'IJs'],
	])('draw %s as %s', (name, plain) => expect(letterings(name)).toEqual(letterings(plain)));

	// The last has an accent that the font lacks, and leaving it out would misspell the name.
	test.each(['Маша', 'Ελένη', '山田', 'ليلى', 'Ann 李', 'Ḏana'])('give way to a ribbon for %s', name =>
		expect(curtain(name)).toContain(`★ ${name} ★`),
	);
});
