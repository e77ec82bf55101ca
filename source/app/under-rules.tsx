import {type ReactNode, useMemo} from 'react';
import type {Rules} from '../core/rule-book.js';
import {SurroundingsContext, useQuit} from '../widgets/surroundings.js';
import {useGame} from './client.js';
import {rulesInForce} from './rules-help.js';

interface UnderRulesProps {
	readonly game: string;
	readonly rules: Rules;
	/** Takes the place of quitting at once. */
	readonly onQuit?: (() => void) | undefined;
	readonly children: ReactNode;
}

/** On the pages within, `?` also explains these rules. */
export function UnderRules({game, rules, onQuit, children}: UnderRulesProps): ReactNode {
	const quit = useQuit();
	const {definition} = useGame(game);
	const help = useMemo(() => rulesInForce(definition, rules), [definition, rules]);
	const surroundings = useMemo(() => ({quit: onQuit ?? quit, help}), [onQuit, quit, help]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
