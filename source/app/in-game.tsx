import {type ReactNode, useMemo} from 'react';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {SurroundingsContext, useQuit} from '../widgets/page.js';
import {rulesInForce} from './rules-help.js';

interface InGameProps {
	readonly game: GameDefinition;
	readonly rules: Rules;
	/** Takes the place of quitting at once. */
	readonly onQuit?: () => void;
	readonly children: ReactNode;
}

/** On the pages within, `?` also explains these rules. */
export function InGame({game, rules, onQuit, children}: InGameProps): ReactNode {
	const quit = useQuit();
	const help = useMemo(() => rulesInForce(game, rules), [game, rules]);
	const surroundings = useMemo(() => ({quit: onQuit ?? quit, help}), [onQuit, quit, help]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
