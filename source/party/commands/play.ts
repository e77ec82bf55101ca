import {fail, refuse} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import type {Position} from '../../protocol/commands.js';
import type {Table} from '../../table/table.js';
import type {Person} from '../evening.js';
import type {Party} from '../party.js';
import {seatOf} from '../seating.js';
import {announceAction} from '../talk/announce-action.js';
import {canHurryMover, holdingUp, moveFor, mover, settle, voters} from '../time/waiting.js';
import {atTable, type Handler, type Handlers, type SenderAtTable} from './handler.js';
import {ownPerson, targetsFor} from './whom.js';

function isPlayer({party, member}: SenderAtTable): boolean {
	return party.personOf(member)?.role === 'playing';
}

/** Those who are here and are holding the sender up. */
function nudgeable(sender: SenderAtTable): Person[] {
	const {party, member} = sender;
	return isPlayer(sender) ? holdingUp(party).filter(person => person.id !== member.id && !party.isAway(person)) : [];
}

function whyOtherGame({table}: Party, {number}: Position): Message | undefined {
	return table?.log.setup.number === number ? undefined : msg('party.gameIsGone');
}

function whyOtherPosition(party: Party, at: Position): Message | undefined {
	return whyOtherGame(party, at) ?? (party.table?.version === at.version ? undefined : msg('table.movedOn'));
}

function whyNoLocalTable({party}: SenderAtTable): Message | undefined {
	if (!party.isLocal) return msg('play.noAids');
	return party.table ? undefined : msg('party.noGame');
}

/** For a command whose checks have found that there is one. */
function tableOf({party}: SenderAtTable): Table {
	return party.table as Table;
}

function whyNotReady(sender: SenderAtTable): Message | undefined {
	const {party, member} = sender;
	const {liveTable, table} = party;
	if (liveTable && liveTable.log.standing.interval === undefined) return msg('play.isUnderWay');
	const hasSay = voters(party).some(({id}) => id === member.id) || (!liveTable && isPlayer(sender));
	if (!party.isLocal && !hasSay && !(party.isHost(member) && voters(party).length === 0)) {
		return msg('play.playersDecide');
	}
	return table && !liveTable ? party.whyNotStart : undefined;
}

function markReady({party, member}: SenderAtTable): void {
	const name = party.personOf(member)?.name;
	if (name && !party.ready.has(member.id) && voters(party).length > 1) {
		announceAction(party, member, msg('play.isReady', {name}), member);
	}
	party.ready.add(member.id);
}

function rewinding<Type extends 'undo' | 'redo'>(type: Type): Handler<Type> {
	return atTable({
		whyNot: sender => whyNoLocalTable(sender) ?? tableOf(sender).whyNotRewind(type),
		run(sender) {
			const wasOver = tableOf(sender).log.standing.outcome !== undefined;
			tableOf(sender)[type]();
			if (wasOver) sender.member.hear([{kind: 'alert', message: msg('play.resultStands')}]);
			// The players can be changed at a result, which an undo takes back.
			sender.party.reconcile();
		},
	});
}

/** Moves, and all that concerns whose move it is. */
export const playCommands = {
	move: atTable({
		delay({party, member}) {
			const seat = party && seatOf(party, member);
			return seat === undefined ? 0 : (party?.liveTable?.handicapOf(seat) ?? 0);
		},
		// A late move can still be good, which is for the table to judge.
		whyLate: ({party}, {at}) => whyOtherGame(party, at),
		// The legal moves are in each seat's view.
		targets: () => [],
		publishesItself: true,
		run(sender, {seat, move, at}) {
			const {party, member} = sender;
			const table = tableOf(sender);
			const holder = table.log.seats[seat];
			if (!holder || holder.bot || !party.speaksFor(member, holder)) fail(msg('play.notYourSeat'));
			if (move === table.log.standing.interval) {
				// The dealer has no more say than the others in when the next round begins.
				refuse(whyOtherPosition(party, at) ?? whyNotReady(sender));
				markReady(sender);
				settle(party);
			} else {
				table.move(seat, move, at.version);
			}
		},
	}),

	decline: atTable({
		whyNot: sender =>
			whyNoLocalTable(sender) ?? (typeof tableOf(sender).jumper === 'number' ? undefined : msg('table.notAsked')),
		run: (sender, {seat}) => tableOf(sender).decline(seat),
	}),

	ready: atTable({
		whyLate: ({party}, {at}) => (at ? whyOtherPosition(party, at) : party.liveTable && msg('party.hasBegun')),
		whyNot: whyNotReady,
		targets: ({party, member}) => (party.ready.has(member.id) ? [] : [{}]),
		run: markReady,
	}),

	nudge: atTable({
		whyNot(sender) {
			if (sender.party.silenced.has(sender.member.key)) return msg('talk.isSilenced');
			return nudgeable(sender).length > 0 ? undefined : msg('play.nobodyToNudge');
		},
		targets: sender => targetsFor(nudgeable(sender)),
		run(sender) {
			const {party, member} = sender;
			if (!member.state.nudges.allows(party.options.clock.now())) fail(msg('play.nudgedAlready'));
			const {name} = ownPerson(sender, undefined);
			for (const person of nudgeable(sender)) {
				const theirs = party.memberOf(person);
				announceAction(party, member, msg('play.nudged', {name, otherName: person.name}), theirs);
				if (!theirs?.state.hasMuted(member.key))
					theirs?.hear([{kind: 'nudge', message: msg('play.isWaitingForYou', {name})}]);
			}
		},
	}),

	hurry: atTable({
		whyLate: ({party}, {at}) => whyOtherPosition(party, at),
		whyNot(sender) {
			const due = mover(sender.party);
			if (!due || due.id === sender.member.id) return msg('play.nobodyToHurry');
			if (sender.party.isSlow) return msg('play.nobodyIsHurried');
			if (!isPlayer(sender)) return msg('play.onlyPlayersHurry');
			return canHurryMover(sender.party) ? undefined : msg('play.hasAMinute', {name: due.name});
		},
		targets: ({party}) => [{name: mover(party)?.name}],
		run(sender) {
			const [{name}, due] = [ownPerson(sender, undefined), mover(sender.party) as Person];
			moveFor(sender.party, msg('play.hurried', {name, otherName: due.name}));
		},
	}),

	undo: rewinding('undo'),
	redo: rewinding('redo'),

	tip: atTable({
		whyNot: sender => whyNoLocalTable(sender) ?? tableOf(sender).whyNoTip(),
		run: sender => tableOf(sender).askForTip(),
	}),
} satisfies Partial<Handlers>;
