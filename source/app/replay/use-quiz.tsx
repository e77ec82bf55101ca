import {useState} from 'react';
import type {Blunder} from '../../review/findings.js';
import {useAwaitReply} from '../../widgets/keys/use-await-reply.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useConnection} from '../connection.js';
import {PuzzleScreen} from '../puzzles/puzzle-screen.js';
import type {Recording} from './recording.js';

interface Quiz {
	find(): void;
	/** It counts as a miss. */
	show(): void;
}

/** For a mistake whose better move has been neither found nor shown yet. */
export function useQuiz(recording: Recording, blunder: Blunder | undefined): Quiz | undefined {
	const {client} = useConnection();
	const screens = useScreens();
	const {say} = useNotices();
	const awaitReply = useAwaitReply();
	const [told, setTold] = useState<ReadonlySet<number>>(new Set());
	if (!blunder || told.has(blunder.number)) return undefined;

	const {number} = blunder;
	const tell = (): void => setTold(before => new Set(before).add(number));
	const giveUp = async (): Promise<void> => {
		if (await recording.quiz(number)) return;
		await client.send({type: 'puzzleHint'});
		const outlook = client.snapshot().puzzle?.outlook;
		await client.send({type: 'stopPuzzle'});
		if (outlook) say(outlook);
	};
	return {
		find: () =>
			awaitReply(recording.quiz(number), refusal =>
				refusal ? say(refusal) : screens.push(<PuzzleScreen onAnswered={tell} />),
			),
		show: () => awaitReply(giveUp(), tell),
	};
}
