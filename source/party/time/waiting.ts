import {type Message, msg, sentences} from '../../messages/message.js';
import {showDuration} from '../../messages/times.js';
import {type Person, playing} from '../evening.js';
import type {Party} from '../party.js';
import type {Alarm} from './alarms.js';
import {graceLeft, hostsLeave, noteTurn, timeToMove} from './slow-games.js';

const SECOND = 1000;

/** How long a seat, or the host's role, is held for somebody who is away. */
const GRACE_MS = 60 * SECOND;
const PATIENCE_MS = 60 * SECOND;
const HOST_IDLE_MS = 120 * SECOND;
const READY_MS = 20 * SECOND;
/** A host who steps through the clocks is quicker than this, so only the one that they stop at is announced. */
const SETTLING_MS = 1.5 * SECOND;

/** Has the party's timers and bots follow its changes, so that nobody can keep it waiting for ever. */
export function keepTime(party: Party): Party {
	const update = (): void => {
		if (!party.isLocal) noteTurn(party, mover(party));
		party.table?.setRaces(!party.isSlow);
		party.alarms.keep(party.isLocal ? [] : alarmsFor(party));
		party.table?.run(isInPlay(party));
	};
	party.events.on('changed', update).on('moved', update).on('dispersed', update);
	return party;
}

/** Call after a change, in place of `party.commit()`: it also does whatever the change has made due. */
export function settle(party: Party): void {
	if (!party.isLocal && (party.host?.role ?? 'gone') === 'gone') passHost(party, heirsOf(party)[0] ?? anyPerson(party));
	if (party.ready.size > 0 && awaited(party).length === 0) goOn(party);
	party.commit();
}

/** Those who are here and would be in the next round or game. Between games the host has a say too. */
export function voters(party: Party): Person[] {
	const {host, table, seated} = party;
	const present = seated.filter(person => !person.bot && !party.isAway(person));
	return table || !host || present.some(({id}) => id === host.id) ? present : [...present, host];
}

function awaited(party: Party): Person[] {
	return party.isLocal ? [] : voters(party).filter(({id}) => !party.ready.has(id));
}

/** The person whose move it is. */
export function mover(party: Party): Person | undefined {
	const log = party.liveTable?.log;
	const turn = log?.standing.interval === undefined ? log?.standing.turn : undefined;
	const seat = turn === undefined ? undefined : log?.seats[turn];
	return seat && !seat.bot ? party.personOf(seat) : undefined;
}

/** Those whom the others are waiting for. */
export function holdingUp(party: Party): Person[] {
	const {table, liveTable, host} = party;
	if (liveTable && liveTable.log.standing.interval === undefined) return [mover(party) ?? []].flat();
	if (table) return party.ready.size > 0 ? awaited(party) : [];
	return host ? [host] : [];
}

export function canHurryMover(party: Party): boolean {
	return party.alarms.hasRung('patience');
}

export function isHostIdle(party: Party): boolean {
	return party.alarms.hasRung('host idle');
}

/** Returns whether they had counted as idle. */
export function noteHostActive(party: Party): boolean {
	const wasIdle = isHostIdle(party);
	party.alarms.restart('host idle');
	return wasIdle;
}

export function deadlinesOf(party: Party): Record<'turn' | 'standIn' | 'ready', number | undefined> {
	const {alarms} = party;
	return {
		turn: mover(party) && alarms.deadlineOf('turn'),
		standIn: alarms.deadlineOf(`away ${mover(party)?.id}`),
		ready: alarms.deadlineOf('ready'),
	};
}

export function passHost(party: Party, heir: Person | undefined): void {
	if (heir) party.announce(msg('party.newHost', {name: heir.name}));
	party.setHost(heir);
}

/** Has a bot make the move that is due, with any calls that go before it, and says why. In a slow game it plays the whole turn. */
export function moveFor(party: Party, reason: Message | undefined): void {
	const table = party.liveTable;
	const seat = table?.log.standing.turn;
	if (!table || seat === undefined) return;
	const play = async (): Promise<void> => {
		const {step} = table;
		const isStillDue = (): boolean =>
			table.step === step || (party.isSlow && table.log.standing.turn === seat && mover(party) !== undefined);
		let isTold = false;
		// A call, the bot's or anybody's, restarts no clock, so nothing else would make the move.
		while (party.liveTable === table && isStillDue()) {
			const {version} = table;
			const move = await table.advise(seat, 'normal');
			if (move === undefined || table.version !== version) continue;
			if (reason && !isTold) party.announce(reason);
			isTold = true;
			table.move(seat, move, version, {isByBot: true});
		}
	};
	play().catch(party.options.onError);
}

/** Whether that seat has finished the game that is on, so that its place stays with whoever holds it. */
export function hasPlace(party: Party, seat: number | undefined): boolean {
	return seat !== undefined && (party.liveTable?.log.standing.placed?.includes(seat) ?? false);
}

/** Whether a person has a place in the game that is on. It must then be played to its end, for that to count. */
export function isPlaceAtStake(party: Party): boolean {
	return party.liveTable?.log.seats.some(({bot}, seat) => !bot && hasPlace(party, seat)) ?? false;
}

/** With none of its players here a game waits, and so does everything that it times, unless it is a slow one. */
function isInPlay(party: Party): boolean {
	if (party.isSlow) return true;
	const people = party.seated.filter(({bot, role}) => !bot && role === 'playing');
	if (people.length > 0) return people.some(person => !party.isAway(person));
	return party.members.length > 0 || isPlaceAtStake(party);
}

/** In a slow game everybody is often away, and a stranger who looked in must not become its host for that. */
export function heirsOf(party: Party): Person[] {
	const people = playing(party.isSlow && party.liveTable ? party.seated : party.people);
	return people.filter(person => !person.bot && person !== party.host && !party.isAway(person));
}

function anyPerson(party: Party): Person | undefined {
	return playing(party.people).find(({bot}) => !bot);
}

function goOn(party: Party): void {
	party.ready.clear();
	if (party.liveTable) party.liveTable.proceed();
	else if (party.whyNotStart) party.announce(party.whyNotStart);
	else party.startGame();
}

function alarmsFor(party: Party): Alarm[] {
	return [...companyWaits(party), ...hostWaits(party), ...gameWaits(party)].map(
		({action, restartKey = '', ...wait}) => ({
			...wait,
			restartKey,
			ring() {
				try {
					action?.();
					settle(party);
				} catch (error) {
					party.options.onError(error);
				}
			},
		}),
	);
}

/** One without an action only makes something possible, such as hurrying. */
type Wait = Omit<Alarm, 'ring'> & {readonly action?: () => void};

function* companyWaits(party: Party): Generator<Wait> {
	const {table, liveTable, evening} = party;
	const {clock} = evening.plan;
	const isSlowInterval = party.isSlow && liveTable?.log.standing.interval !== undefined;
	if (table && (party.ready.size > 0 || isSlowInterval)) {
		// A slow game goes on by itself, but gives whoever is there a whole clock to read the scores.
		const isBeingRead = party.ready.size === 0 && voters(party).length > 0;
		const milliseconds = isBeingRead ? clock * SECOND : READY_MS;
		yield {name: isBeingRead ? 'scores' : 'ready', milliseconds, action: () => goOn(party)};
	}
	if (clock !== party.announcedClock && party.members.length > 0) {
		yield {name: 'new clock', restartKey: `${clock}`, milliseconds: SETTLING_MS, action: () => announceClock(party)};
	}
}

function* hostWaits(party: Party): Generator<Wait> {
	const {host} = party;
	if (!host || heirsOf(party).length === 0) return;
	const restartKey = `${host.id} ${party.isSlow}`;
	const leave = party.isAway(host) ? Math.max(graceLeft(party), hostsLeave(party, host)) : 0;
	yield {name: 'host idle', restartKey: `${restartKey} ${leave > 0}`, milliseconds: Math.max(HOST_IDLE_MS, leave)};
	if (!party.isAway(host)) return;
	const action = (): void => passHost(party, heirsOf(party)[0]);
	yield {name: 'host away', restartKey, milliseconds: Math.max(GRACE_MS, leave), action};
}

function announceClock(party: Party): void {
	const {clock} = party.evening.plan;
	party.announcedClock = clock;
	party.announce(
		sentences(
			clock === 0 ? msg('plan.clockOff') : msg('plan.clockSet', {time: showDuration(clock)}),
			party.isSlow && msg('plan.isSlow'),
		),
	);
}

function* gameWaits(party: Party): Generator<Wait> {
	const {liveTable, isSlow} = party;
	if (!liveTable) return;
	const {setup, standing, seats} = liveTable.log;
	const {clock} = party.evening.plan;
	const due = mover(party);
	const held = due && party.isAway(due) ? graceLeft(party) : 0;
	// These time the position and not its player, who could otherwise restart them by handing the seat to a bot and back.
	const position = `${setup.number} ${liveTable.step} ${held > 0}`;
	const isMoveDue = standing.interval === undefined;
	if (isMoveDue && !isSlow && party.members.length > 0) {
		yield {name: 'patience', restartKey: position, milliseconds: Math.max(PATIENCE_MS, held)};
	}
	if (!isInPlay(party)) return;

	const milliseconds = isSlow ? timeToMove(party) : Math.max(clock * SECOND, held);
	if (isMoveDue && clock > 0 && milliseconds !== undefined) {
		const action = (): void => {
			const late = mover(party);
			moveFor(party, late && msg('party.outOfTime', {name: late.name}));
		};
		yield {name: 'turn', restartKey: `${position} ${clock}`, milliseconds, action};
	}
	if (isSlow) return;
	for (const [seat, holder] of seats.entries()) {
		if (holder.bot || holder.isGone || hasPlace(party, seat) || party.memberOf(holder)) continue;
		yield {
			name: `away ${holder.id}`,
			restartKey: `${setup.number}`,
			milliseconds: Math.max(GRACE_MS, graceLeft(party)),
			action() {
				party.announce(msg('party.standIn', {name: holder.name}));
				liveTable.reseat(seat, {...holder, bot: 'normal', isStandIn: true});
			},
		};
	}
}
