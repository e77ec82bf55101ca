import {IllegalArgumentException, refuse} from '../../core/errors.js';
import type {PlayCommand, Position, Reply} from '../../protocol/commands.js';
import {taleOf} from '../../table/moment.js';
import type {Table} from '../../table/table.js';
import type {Person} from '../evening.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';
import {holdingUp, isOutOfPatience, moveFor, mover, voters} from '../waiting.js';

/** Far more than a long game has. Everybody else waits while it is put together. */
const MAX_STORY_LINES = 2000;

function isPlayer(party: Party, member: Member): boolean {
	return party.personOf(member)?.role === 'playing';
}

/** Those whom this member can nudge. */
export function nudgeable(party: Party, member: Member): Person[] {
	return isPlayer(party, member)
		? holdingUp(party).filter(person => person.id !== member.id && !party.isAway(person))
		: [];
}

export function whyNotHurry(party: Party, member: Member): string | undefined {
	const due = mover(party);
	if (!due || due.id === member.id) return 'Nobody is holding you up.';
	if (!isPlayer(party, member)) return 'Only a player can have a bot move for somebody.';
	return isOutOfPatience(party) ? undefined : `${due.name} has a minute for the move first.`;
}

export function whyNotReady(party: Party, member: Member): string | undefined {
	const {liveTable, table} = party;
	if (liveTable && liveTable.log.standing.interval === undefined) return 'The game is under way.';
	const hasSay = voters(party).some(({id}) => id === member.id) || (!liveTable && isPlayer(party, member));
	if (!party.isLocal && !hasSay && !(party.isHost(member) && voters(party).length === 0)) {
		return 'The players decide when to go on.';
	}
	return table && !liveTable ? party.whyNotStart : undefined;
}

/** Moves, and all that concerns whose move it is. A refusal throws. */
export function obeyAboutPlay(party: Party, member: Member, command: PlayCommand): Reply | undefined {
	switch (command.type) {
		case 'move':
			move(party, member, command);
			break;
		case 'decline':
			aidedTable(party).decline(command.seat);
			break;
		case 'ready':
			ready(party, member, command.at);
			break;
		case 'nudge':
			nudge(party, member);
			break;
		case 'hurry':
			expectPosition(party, command.at);
			refuse(whyNotHurry(party, member));
			moveFor(party, `${party.personOf(member)?.name} had a bot move for ${mover(party)?.name}.`);
			break;
		case 'undo':
		case 'redo':
			aidedTable(party)[command.type]();
			// The players can be changed at a result, which an undo takes back.
			party.reconcile();
			break;
		case 'tip':
			aidedTable(party).askForTip();
			break;
		case 'story': {
			const log = party.logOf(command.number);
			if (!log) throw new IllegalArgumentException('There is no game on.');
			return {
				story: log.lastLines(MAX_STORY_LINES),
				tale: taleOf(log, MAX_STORY_LINES),
			};
		}
	}
	return undefined;
}

function tableAt({table}: Party, {number}: Position): Table {
	if (table?.log.setup.number === number) return table;
	throw new IllegalArgumentException('That game is no longer on.');
}

function expectPosition(party: Party, at: Position): void {
	if (tableAt(party, at).version !== at.version) refuse('The game moved on. Look again.');
}

function aidedTable({isLocal, table}: Party): Table {
	if (isLocal && table) return table;
	throw new IllegalArgumentException(isLocal ? 'There is no game on.' : 'A shared table has no undo and no tips.');
}

function move(party: Party, member: Member, {seat, move: text, at}: Extract<PlayCommand, {type: 'move'}>): void {
	const table = tableAt(party, at);
	const holder = table.log.seats[seat];
	if (!holder || holder.bot || !party.speaksFor(member, holder)) refuse('That seat is not yours.');
	// The dealer has no more say than the others in when the next round begins.
	if (text === table.log.standing.interval) ready(party, member, at);
	else table.move(seat, text, at.version);
}

function ready(party: Party, member: Member, at: Position | undefined): void {
	if (at) expectPosition(party, at);
	else if (party.liveTable) refuse('The game has begun.');
	refuse(whyNotReady(party, member));
	if (!party.ready.has(member.id) && voters(party).length > 1 && !party.isLocal) {
		party.announceDeed(member, `${party.personOf(member)?.name} is ready.`, member);
	}
	party.ready.add(member.id);
}

function nudge(party: Party, member: Member): void {
	const people = nudgeable(party, member);
	if (people.length === 0) refuse('Nobody who is here is holding you up.');
	if (!member.state.nudges.allows(party.options.clock.now())) refuse('Give them a moment.');
	const name = party.personOf(member)?.name;
	for (const person of people) {
		const theirs = party.memberOf(person);
		party.announce(`${name} nudged ${person.name}.`, theirs);
		theirs?.hear([{kind: 'nudge', text: `${name} is waiting for you.`}]);
	}
}
