/** Takes both hints, and gives the move that they lead to. */
export async function hintedMove(client) {
	while (!client.snapshot().puzzle.tip) await client.send({type: 'puzzleHint'});
	return client.snapshot().puzzle.tip.move;
}

/** Sets a puzzle and plays it to its end. `moves` is given those that solved it. */
export async function solve(client, command, moves = []) {
	await client.send(command);
	while (client.snapshot().puzzle.stage === 'open') {
		moves.push(await hintedMove(client));
		await client.send({type: 'puzzleMove', move: moves.at(-1)});
	}
	return client.snapshot().puzzle;
}
