// A thread that draws visitors' screens.
import {parentPort} from 'node:worker_threads';
import {games} from '../../games/index.js';
import {loadLanguage} from '../../messages/languages.js';
import {systemClock} from '../../utils/clock.js';
import {type Handover, takeOver} from './link.js';
import {showScreen} from './screen.js';

parentPort?.on('message', async (handover: Handover) => {
	const {chosen, locale} = handover.preferences;
	// The port may close while the language loads, and says so only once.
	let isClosed = false;
	handover.terminalPort.on('close', () => {
		isClosed = true;
	});
	await loadLanguage(chosen.language ?? locale);
	if (!isClosed)
		takeOver(handover, options => showScreen(options, {games, guardClock: systemClock, doOthersDraw: () => true}));
});
