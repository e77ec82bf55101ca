import {join} from 'node:path';
import {ExplainedError, explainError, fail} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {commaList, lineList, type Message, msg, sentences} from '../messages/message.js';
import {showCountdown} from '../messages/times.js';
import {english, type Translate} from '../messages/translate.js';
import type {Admin, Overview} from '../protocol/admin.js';
import {adminAt, NotRunningError} from '../ssh/admin/socket.js';
import {isLocked} from '../storage/lock.js';
import {namesOf} from '../table/setup.js';
import {printableJson} from '../utils/text.js';
import {formatTable} from './format-table.js';
import type {AdminRequest, StatusRequest} from './request.js';

/** `parlor status`. Resolves to the exit status. */
export async function printStatus({json}: StatusRequest, home: string, t: Translate): Promise<number> {
	try {
		const overview = await adminAt(home).overview();
		console.log(json ? printableJson(statusRecord(overview)) : t(statusLines(overview)));
		return 0;
	} catch (error) {
		if (!(error instanceof ExplainedError)) throw error;
		const isHeld = error instanceof NotRunningError && isLocked(join(home, 'server'));
		const reason = sentences(explainError(error), isHeld && msg('status.lockedBy'));
		console.log(
			json ? printableJson({running: false, visitors: 0, tables: 0, problems: [english(reason)]}) : t(reason),
		);
		return 1;
	}
}

function statusRecord({version, pid, uptime, stopsIn, address, command, visitors, tables, problems}: Overview): object {
	return {
		running: true,
		visitors: visitors.length,
		tables: tables.length,
		problems: problems.map(problem => english(problem)),
		version,
		pid,
		uptime,
		address,
		command,
		stopsIn: stopsIn ?? null,
	};
}

function statusLines({version, pid, uptime, stopsIn, address, command, visitors, tables, problems}: Overview): Message {
	return lineList(
		msg('status.running', {version, pid}),
		msg('status.uptime', {time: showCountdown(uptime)}),
		msg('status.address', {address}),
		msg('status.command', {command}),
		msg('status.visitors', {count: visitors.length}),
		msg('status.tables', {count: tables.length}),
		...(problems.length > 0 ? problems.map(problem => msg('status.trouble', {problem})) : [msg('status.noTrouble')]),
		stopsIn !== undefined && msg('status.stopsIn', {time: showCountdown(stopsIn)}),
	);
}

/** Carries out what `parlor admin` was asked, and resolves to what it prints. A refusal throws. */
export async function administer(
	command: AdminRequest['command'],
	admin: Admin,
	games: readonly GameDefinition[],
	t: Translate,
): Promise<string> {
	if (command === 'who') return whoText(await admin.overview(), games, t);
	const reply = await admin.send(command);
	return reply.refusal === undefined ? t(reply.answer) : fail(reply.refusal);
}

function whoText({visitors, tables, bans}: Overview, games: readonly GameDefinition[], t: Translate): string {
	const people = [
		(['name', 'where', 'address', 'roundTrip', 'key'] as const).map(column => t(`column.${column}`)),
		...visitors.map(({name, code, address = '', fingerprint, isAtKeyboard, roundTrip}) => [
			name,
			code ?? t('admin.where.lobby'),
			...(isAtKeyboard
				? [t('admin.where.keyboard')]
				: [address, t('admin.milliseconds', {count: roundTrip}), fingerprint ?? t('admin.guest')]),
		]),
	];
	const parties = [
		(['table', 'game', 'state', 'players'] as const).map(column => t(`column.${column}`)),
		...tables.map(({code, game, state, players}) => [
			code,
			t(gameCalled(game, games).title),
			t(`client.listing.${state}`),
			t(commaList(namesOf(players))),
		]),
	];
	const banned = [
		[t('column.banned'), t('column.by')],
		...bans.map(({name, fingerprint, network = ''}) => [name, fingerprint ?? t('admin.guestsFrom', {network})]),
	];
	const lists = [people, parties, banned].filter(rows => rows.length > 1).map(formatTable);
	return [...(visitors.length === 0 ? [t('admin.nobodyIsHere')] : []), ...lists].join('\n\n');
}
