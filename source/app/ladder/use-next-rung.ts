import {useContext} from 'react';
import {winnersOf} from '../../core/standing.js';
import type {TableSnapshot} from '../../protocol/snapshot.js';
import {rungAbove} from '../../records/climb.js';
import {opponents, rungOf} from '../../table/ladder.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {HomeContext, useGame, useParty} from '../connection.js';

/** After a person's win on the ladder: the way to the opponent above. */
export function useNextRung({game, rules, seats, outcome, from}: TableSnapshot): MenuItem[] {
	const t = useTranslate();
	const home = useContext(HomeContext);
	const {definition} = useGame(game);
	const {isLadder} = useParty().plan;
	const hasWon = isLadder && from === undefined && winnersOf(outcome ?? []).some(seat => !seats[seat]?.bot);
	const rung = hasWon ? rungOf(definition, rules, seats) : undefined;
	const next = rung && rungAbove(rung);
	if (!home || !next) return [];
	return [
		{
			label: t('ladder.play', {name: opponents[next].name}),
			hint: t('ladder.playHint'),
			choose: () => home.climb(definition, next),
		},
	];
}
