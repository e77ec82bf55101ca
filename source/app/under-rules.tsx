import {type ReactNode, useContext, useMemo} from 'react';
import type {Rules} from '../core/rule-book.js';
import {SurroundingsContext} from '../widgets/page/surroundings.js';
import {useTranslate} from '../widgets/text/translation.js';
import {useGame} from './connection.js';
import {rulesInForce} from './rules-help.js';

interface UnderRulesProps {
	readonly game: string;
	readonly rules: Rules;
	/** Asks a question of its own before quitting. */
	readonly onQuit?: (() => void) | undefined;
	readonly children: ReactNode;
}

/** On the pages within, the help also explains these rules. */
export function UnderRules({game, rules, onQuit, children}: UnderRulesProps): ReactNode {
	const t = useTranslate();
	const outer = useContext(SurroundingsContext);
	const {definition} = useGame(game);
	const help = useMemo(() => rulesInForce(definition, rules, t), [definition, rules, t]);
	const surroundings = useMemo(() => ({...outer, askToQuit: onQuit ?? outer.askToQuit, help}), [outer, onQuit, help]);
	return <SurroundingsContext value={surroundings}>{children}</SurroundingsContext>;
}
