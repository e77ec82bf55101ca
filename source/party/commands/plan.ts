import {fail, refuse} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {wrapIndex} from '../../utils/lists.js';
import type {Person, Plan} from '../evening.js';
import {playing} from '../evening.js';
import type {Party} from '../party.js';
import {isSlow, withClock, withRules} from '../plan.js';
import {endStandIns} from '../seating.js';
import {atTable, type Handlers, type SenderAtTable, whyNotHost} from './handler.js';
import {personNamed, targetsFor} from './whom.js';

/** For a choice that must wait until the game that is on has ended. */
export function whyNotBetweenGames(sender: SenderAtTable): Message | undefined {
	return whyNotHost(sender) ?? (sender.party.liveTable && msg('plan.endItFirst'));
}

function changeNextGame(party: Party, plan: Plan): void {
	// This also forgets who was ready, since they were so for another game.
	party.clearTable();
	party.change({plan});
}

/** Somebody who has left a slow game must find it as they were promised. */
function whyNotShorten(party: Party, {clock}: Plan): Message | undefined {
	const {plan} = party.evening;
	const countsOnMore = (person: Person): boolean => {
		const promised = person.seen?.clock ?? plan.clock;
		return party.isAway(person) && isSlow({clock: promised}) && clock < Math.min(promised, plan.clock);
	};
	const absent = party.liveTable && party.seated.find(countsOnMore);
	return absent && msg('plan.someoneCountsOnClock', {name: absent.name});
}

/** The host's choices. */
export const planCommands = {
	setGame: atTable({
		whyNot: whyNotBetweenGames,
		run: ({party}, {game}) =>
			changeNextGame(party, {...party.evening.plan, game: gameCalled(game, party.options.games).id}),
	}),

	setRules: atTable({
		whyNot: whyNotBetweenGames,
		run: ({party}, {rules}) => changeNextGame(party, withRules(party.evening.plan, party.nextGame, rules)),
	}),

	setClock: atTable({
		whyNot: sender => (sender.party.isLocal ? msg('plan.noClock') : whyNotHost(sender)),
		run({party}, {seconds}) {
			const plan = withClock(party.evening.plan, seconds);
			refuse(whyNotShorten(party, plan));
			if (seconds === party.evening.plan.clock) return;
			party.change({plan});
			// The player to move gets the whole of the new clock.
			party.turn = undefined;
			// Between games everybody has the plan before them.
			if (!party.table) party.announcedClock = seconds;
			if (party.isSlow) endStandIns(party);
		},
	}),

	setClosed: atTable({
		whyNot: sender => (sender.party.isLocal ? msg('plan.noList') : whyNotHost(sender)),
		run: ({party}, {isClosed}) => party.change({plan: {...party.evening.plan, isClosed}}),
	}),

	setListed: atTable({
		whyNot: sender => (sender.party.isLocal ? msg('plan.noList') : whyNotHost(sender)),
		run: ({party}, {isListed}) => party.change({plan: {...party.evening.plan, isListed}}),
	}),

	setCurtain: atTable({
		whyNot: sender => (sender.party.isLocal ? undefined : (whyNotHost(sender) ?? msg('plan.noCurtain'))),
		run: ({party}, {hasCurtain}) => party.change({plan: {...party.evening.plan, hasCurtain}}),
	}),

	moveSeat: atTable({
		whyNot: sender =>
			whyNotBetweenGames(sender) ?? (playing(sender.party.people).length > 1 ? undefined : msg('seats.noOrder')),
		targets: ({party}) => targetsFor(playing(party.people)),
		whyNotFor({party}, target) {
			const {name, role} = personNamed(party, target.name);
			return role === 'playing' ? undefined : msg('seats.hasNone', {name});
		},
		run({party}, {name, step}) {
			// The order that people see is the one after the result.
			party.clearTable();
			const person = personNamed(party, name);
			const order = playing(party.people);
			const place = wrapIndex(order.indexOf(person) + step, order.length);
			const moved = order.filter(other => other !== person).toSpliced(place, 0, person);
			const people = [...moved, ...party.people.filter(other => !order.includes(other))];
			// The party numbers them afresh, in their new order.
			party.change({people: people.map(each => ({...each, number: undefined}))});
		},
	}),
	start: atTable({
		whyNot: sender => whyNotHost(sender) ?? sender.party.whyNotStart,
		run: ({party}) => party.startGame(),
	}),

	resetTally: atTable({
		whyNot: whyNotBetweenGames,
		run({party}) {
			party.clearTable();
			party.change({people: party.people.map(person => ({...person, wins: 0})), games: 0, draws: 0});
			party.announce(msg('plan.tallyReset'));
		},
	}),

	end: atTable({
		whyNot: sender => whyNotHost(sender) ?? (sender.party.table ? undefined : msg('party.gameIsGone')),
		run({party, member}, {number}) {
			if (party.table?.log.setup.number !== number) fail(msg('party.gameIsGone'));
			const log = party.liveTable?.log;
			const name = party.personOf(member)?.name;
			party.clearTable();
			if (!log) {
				if (name) party.announce(msg('plan.isChoosing', {name}), member);
				return;
			}
			const {title: game, narrator} = log.setup.game;
			const ending = name ? msg('plan.endedEarlyBy', {name, game}) : msg('plan.endedEarly', {game});
			party.announce(sentences(ending, narrator.standings(log.view(undefined), log.names)));
		},
	}),
} satisfies Partial<Handlers>;
