import type {ReactNode} from 'react';
import {SaveError} from '../../core/errors.js';

import {Reader} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';

/** What came of doing something to saved games, or why it could not be done. */
export function attempt<Result>(action: () => Result): {readonly result?: Result; readonly problem?: string} {
	try {
		return {result: action()};
	} catch (error) {
		if (error instanceof SaveError) return {problem: error.message};
		throw error;
	}
}

/** Does something to saved games. If that cannot be done, a screen says why. */
export function useAttempt(): (action: () => void) => void {
	const screens = useScreens();
	return action => {
		const {problem} = attempt(action);
		if (problem) screens.push(<Problem problem={problem} />);
	};
}

export function Problem({problem}: {readonly problem: string}): ReactNode {
	return <Reader title="Saved games" sections={[{heading: "That didn't work", paragraphs: [problem]}]} isUnasked />;
}
