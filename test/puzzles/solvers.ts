// The three games' rules once more, sharing nothing with the source. Each gives the moves that win within so many.

const steps = [
	[1, 0],
	[0, 1],
	[1, 1],
	[-1, 1],
];
const other = mark => (mark === 'x' ? 'o' : 'x');
const upTo = count => [...Array(count).keys()];

function linesOn(size, length) {
	return upTo(size * size).flatMap(start =>
		steps
			.map(([right, down]) => upTo(length).map(n => [(start % size) + right * n, Math.floor(start / size) + down * n]))
			.filter(line => line.flat().every(at => at >= 0 && at < size))
			.map(line => line.map(([x, y]) => x + size * y)),
	);
}

function fiveInARow({size, cells: given, standing}, length) {
	const cells = [...given];
	const lines = linesOn(size, 5);
	const through = cells.map((_, cell) => upTo(lines.length).filter(line => lines[line].includes(cell)));
	// For each line, the solver's marks less ten for each of the defender's.
	const mark = 'xo'[standing.turn];
	const weight = {[mark]: 1, [other(mark)]: -10, ' ': 0};
	const sums = lines.map(line => line.reduce((sum, cell) => sum + weight[cells[cell]], 0));
	const trying = (held, cell, look) => {
		cells[cell] = held;
		for (const line of through[cell]) sums[line] += weight[held];
		const seen = look();
		for (const line of through[cell]) sums[line] -= weight[held];
		cells[cell] = ' ';
		return seen;
	};
	const gaps = sum => {
		const found = new Set();
		for (let line = sums.indexOf(sum); line >= 0; line = sums.indexOf(sum, line + 1)) {
			for (const cell of lines[line]) if (cells[cell] === ' ') found.add(cell);
		}
		return [...found];
	};
	const free = () => upTo(cells.length).filter(cell => cells[cell] === ' ');
	const wins = left => {
		if (left > 0 && sums.includes(4)) return true;
		return left > 1 && (left === 2 ? gaps(3) : free()).some(cell => winsAt(cell, left));
	};
	// A defender who could pass and still hold can hold.
	const winsAt = (cell, left) =>
		trying(mark, cell, () => {
			if (sums.includes(5)) return true;
			if (sums.includes(-40) || !wins(left - 1)) return false;
			const replies = new Set([...gaps(4), ...gaps(3), ...free()]);
			return [...replies].every(reply => trying(other(mark), reply, () => wins(left - 1)));
		});
	return free()
		.filter(cell => winsAt(cell, length))
		.map(cell => `${cell % size} ${Math.floor(cell / size)}`);
}

const threes = linesOn(3, 3);
const holdsLine = (nine, mark) => threes.some(line => line.every(place => nine[place] === mark));

function ultimate({cells, due, standing}, length) {
	const isOpen = board => board.includes(' ') && !holdsLine(board, 'x') && !holdsLine(board, 'o');
	const hasWon = ({boards}, mark) =>
		holdsLine(
			boards.map(board => holdsLine(board, mark) && mark),
			mark,
		);
	const movesIn = ({boards, sent}) =>
		(boards[sent] && isOpen(boards[sent]) ? [sent] : upTo(9).filter(board => isOpen(boards[board]))).flatMap(board =>
			upTo(9).flatMap(place => (boards[board][place] === ' ' ? [[board, place]] : [])),
		);
	const after = ({boards}, mark, [board, place]) => ({
		boards: boards.with(board, boards[board].with(place, mark)),
		sent: place,
	});
	const mark = 'xo'[standing.turn];
	const winsBy = (position, move, left) => {
		const next = after(position, mark, move);
		if (hasWon(next, mark)) return true;
		const replies = left > 1 ? movesIn(next).map(reply => after(next, other(mark), reply)) : [];
		if (replies.length === 0 || replies.some(each => hasWon(each, other(mark)))) return false;
		return replies.every(each => movesIn(each).some(again => winsBy(each, again, left - 1)));
	};
	const start = {boards: upTo(9).map(board => cells.slice(9 * board, 9 * board + 9)), sent: due};
	return movesIn(start)
		.filter(move => winsBy(start, move, length))
		.map(([board, place]) => `${3 * (board % 3) + (place % 3)} ${3 * Math.floor(board / 3) + Math.floor(place / 3)}`);
}

const colors = ['GREEN', 'BLUE', 'YELLOW', 'RED'];

function cardCalled(text) {
	const color = colors.find(each => text.includes(each));
	return {color, symbol: text.replace(color, '').replace(/[() ]/g, ''), text};
}

/** It knows nothing of the pile. A card that the rival has drawn is whichever is worst, so their next turn loses. */
function uno(view, rivals, length) {
	const isWild = ({symbol}) => /wild|\+4/i.test(symbol);
	const fits = (card, top) => isWild(card) || card.color === top.color || card.symbol === top.symbol;
	const waysFrom = (hand, top) =>
		hand.flatMap((card, index) => {
			const named = isWild(card) ? colors.map(color => ({...card, color})) : [card];
			return fits(card, top) ? named.map(played => ({played, rest: hand.toSpliced(index, 1)})) : [];
		});
	const givesCards = ({symbol}) => symbol.includes('+');
	const keepsTurn = card => givesCards(card) || /skip|reverse/i.test(card.symbol);
	const winsBy = ({played, rest}, theirs, hasDrawn) => {
		if (rest.length === 0) return true;
		return keepsTurn(played)
			? goesOut(rest, theirs, played, hasDrawn || givesCards(played))
			: survives(rest, theirs, played, hasDrawn);
	};
	const goesOut = (own, theirs, top, hasDrawn) => waysFrom(own, top).some(way => winsBy(way, theirs, hasDrawn));
	const survives = (own, theirs, top, hasDrawn) => {
		if (hasDrawn) return false;
		const ways = waysFrom(theirs, top);
		if (ways.length === 0) return goesOut(own, theirs, top, true);
		return ways.every(({played, rest}) => {
			if (rest.length === 0 || givesCards(played)) return false;
			return (keepsTurn(played) ? survives : goesOut)(own, rest, played, false);
		});
	};
	if (view.hand.length > length) return [];
	const theirs = rivals.hand.map(cardCalled);
	const hasDrawn = theirs.some(({symbol}) => symbol.includes('+4'));
	const winning = waysFrom(view.hand.map(cardCalled), cardCalled(view.played.at(-1))).filter(way =>
		winsBy(way, theirs, hasDrawn),
	);
	const isMove = (move, {played}) => ['color', 'symbol'].every(part => cardCalled(move)[part] === played[part]);
	return view.moves.filter(move => winning.some(way => isMove(move, way)));
}

/** For a puzzle as a snapshot has it. */
export function winningMoves({moment: {game, view}, openViews, seat}, length) {
	if (game === 'uno') return uno(view, openViews[1 - seat], length);
	return (game === 'ultimate' ? ultimate : fiveInARow)(view, length);
}
