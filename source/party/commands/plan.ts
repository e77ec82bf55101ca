import {refuse} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import type {PlanCommand} from '../../protocol/commands.js';
import type {Plan} from '../evening.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';
import {showClock, withClock, withRules} from '../plan.js';
import {whyNotHost} from './people.js';

const BEGUN = 'The game has begun. End it first.';

/** The host's choices. A refusal throws. */
export function obeyAboutPlan(party: Party, member: Member, command: PlanCommand): void {
	refuse(whyNotHost(party, member));
	const {plan} = party.evening;
	switch (command.type) {
		case 'setGame':
			changeNextGame(party, {...plan, game: gameCalled(command.game, party.options.games).id});
			break;
		case 'setRules':
			changeNextGame(party, withRules(plan, party.nextGame, command.rules));
			break;
		case 'setClock':
			if (party.isLocal) refuse('At one keyboard there is no clock.');
			party.change({plan: withClock(plan, command.seconds)});
			party.announce(`The turn clock is ${showClock(command.seconds)}.`, party.liveTable ? undefined : member);
			break;
		case 'setListed':
			party.change({plan: {...plan, isListed: command.isListed}});
			break;
		case 'setCurtain':
			if (!party.isLocal) refuse('The curtain is for people who share a keyboard.');
			if (party.liveTable) refuse(BEGUN);
			party.change({plan: {...plan, hasCurtain: command.hasCurtain}});
			break;
		case 'start':
			party.startGame();
			break;
		case 'resetTally':
			betweenGames(party);
			party.change({people: party.people.map(person => ({...person, wins: 0})), games: 0, draws: 0});
			party.announce('The tally starts afresh.');
			break;
		case 'end':
			if (party.table?.log.setup.number !== command.number) refuse('That game is no longer on.');
			end(party, member);
	}
}

function betweenGames(party: Party): void {
	if (party.liveTable) refuse(BEGUN);
	party.clearTable();
}

function changeNextGame(party: Party, plan: Plan): void {
	// This also forgets who was ready, since they were so for another game.
	betweenGames(party);
	party.change({plan});
}

function end(party: Party, member: Member): void {
	const log = party.liveTable?.log;
	const name = party.personOf(member)?.name;
	party.clearTable();
	if (!log) {
		party.announce(`${name} is choosing the next game.`, member);
		return;
	}
	const {title, narrator} = log.setup.game;
	const standings = narrator.standings(log.view(undefined), log.names);
	party.options.log(`${title} was ended early`);
	party.announce(`${name ? `${name} ended ${title}` : `${title} was ended`} early. ${standings}`);
}
