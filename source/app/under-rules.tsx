import {type ReactNode, useContext, useMemo} from 'react';
import type {Rules} from '../core/rule-book.js';
import {SurroundingsContext} from '../widgets/surroundings.js';
import {useGame} from './client.js';
import {rulesInForce} from './rules-help.js';

interface UnderRulesProps {
	readonly game: string;
	readonly rules: Rules;
	/** Asks a question of its own before quitting. */
	readonly onQuit?: (() => void) | undefined;
	readonly children: ReactNode;
}

/** On the pages within, `?` also explains these rules. */
export function UnderRules({game, rules, onQuit, children}: UnderRulesProps): ReactNode {
	const outer = useContext(SurroundingsContext);
	const {definition} = useGame(game);
	const help = useMemo(() => rulesInForce(definition, rules), [definition, rules]);
	const surroundings = useMemo(() => ({...outer, askToQuit: onQuit ?? outer.askToQuit, help}), [outer, onQuit, help]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
