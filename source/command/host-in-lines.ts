import {networkInterfaces} from 'node:os';
import type {Whereabouts} from '../app/hosting/hosted.js';
import {vpnAddresses} from '../client/addresses.js';
import {parsePublicAddress, parseVia} from '../client/endpoint.js';
import {stepsOf} from '../client/invitation.js';
import {ask, printAll, type Question} from '../core/dialogue.js';
import {explainError, fail} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {lineList, type Message, msg, verbatim} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import {LineClient} from '../plain/line-client.js';
import {askYesOrNo, readYesOrNo} from '../plain/questions.js';
import type {Word} from '../plain/words/word.js';
import type {Admin} from '../protocol/admin.js';
import type {Preferences} from '../settings/preferences.js';
import {onQuitSignal} from '../terminal/signals.js';
import {administer} from './admin.js';
import type {Host} from './host.js';
import {createLinePort} from './plain.js';
import type {AdminRequest, Flags} from './request.js';

/** `parlor host`, line by line. */
export async function hostInLines(
	flags: Flags,
	games: readonly GameDefinition[],
	host: Host,
	preferences: Preferences,
	t: Translate,
): Promise<void> {
	const lines = createLinePort(flags, t);
	const friends = host.mustAsk ? await ask(lines, t, askWhereabouts()) : undefined;
	if (friends === null) return;
	const {client, invitation, admin, stopped} = await host.startOrQuit({friends});
	const invite = (): Message[] =>
		stepsOf(invitation(), client.snapshot().party?.code).flatMap(({sentence, toCopy}) =>
			toCopy === undefined ? [sentence] : [sentence, verbatim(toCopy)],
		);
	const stop = new AbortController();
	const signalled = new Promise(onQuitSignal);
	// An error from one connection must not stop the game.
	process.on('uncaughtException', error => lines.print(t('command.unexpectedError', {reason: explainError(error)})));
	const converse = async (): Promise<void> => {
		const extraWords: Word[] = [
			{topic: 'tables', usage: 'invite', pattern: /^invite$/i, read: invite},
			...adminWords(admin, games, t),
		];
		const lineClient = new LineClient({client, games, port: lines, preferences, t, extraWords});
		const question = askYesOrNo(msg('command.askStopHosting'));
		await lineClient.converse(stop.signal, async () => (await ask(lines, t, question))?.isYes ?? true);
	};
	printAll(lines, t, invite());
	await Promise.race([converse(), signalled, stopped]);
	stop.abort();
	await host.stop();
	process.stdin.destroy();
}

function askWhereabouts(): Question<Whereabouts> {
	const [vpn] = vpnAddresses(networkInterfaces());
	const onThisNetwork = askYesOrNo(msg('command.askPublic'));
	return {
		prompt: lineList(onThisNetwork.prompt, vpn && msg('command.orVpn'), msg('command.orElsewhere')),
		read(line, t) {
			const [, word, address = ''] = /^(via|public|vpn)\b\s*(.*)$/i.exec(line) ?? [];
			switch (word?.toLowerCase()) {
				case 'via':
					return {kind: 'tunnel', via: parseVia(address)};
				case 'public':
					return {kind: 'router', address: parsePublicAddress(address)};
				case 'vpn':
					return {kind: 'vpn', address: vpn ?? fail(msg('command.noVpn'))};
				default:
					return {kind: readYesOrNo(line, t) ? 'network' : 'machine'};
			}
		},
	};
}

/** The same words as after `parlor`. */
function adminWords(admin: Admin, games: readonly GameDefinition[], t: Translate): Word[] {
	const word = (usage: string, pattern: RegExp, commandIn: (text: string) => AdminRequest['command']): Word => ({
		topic: 'admin',
		usage: `admin ${usage}`,
		pattern,
		async read([text = '']) {
			return (await administer(commandIn(text), admin, games, t)).split('\n').map(verbatim);
		},
	});
	return [
		word('who', /^admin who$/i, () => 'who'),
		...(['kick', 'ban', 'unban'] as const).map(type =>
			word(`${type} NAME`, new RegExp(`^admin ${type} (.+)$`, 'i'), name => ({type, name})),
		),
		word('say TEXT', /^admin say (.+)$/i, text => ({type: 'say', text})),
		word('close CODE', /^admin close (.+)$/i, code => ({type: 'close', code})),
		word('stop after MINUTES', /^admin stop(?: (?:--)?after (\d+))?$/i, minutes => ({
			type: 'stop',
			minutes: Number(minutes),
		})),
		word('stop cancel', /^admin stop (?:--)?cancel$/i, () => ({type: 'cancelStop'})),
	];
}
