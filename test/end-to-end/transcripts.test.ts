import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run} from '../support/command.js';

// Each file is what that release's own build printed. Never regenerate one.
const FOLDER = 'test/transcripts/70a62ab';

const HELP = /^(About the next game|Your settings): /;

/** Advice that no longer holds. */
const corrected = new Map([
	[
		'Tic-tac-toe has no rule set "party". Use --rule with size or line.',
		'Tic-tac-toe has no rule set "party". Use classic or five-in-a-row.',
	],
]);

/** A tip's wording is free, and a line of the help may list more words at its end. */
function asReleased(line, released = '') {
	if (line === corrected.get(released)) return released;
	if (line.startsWith('Tip: ') && released.startsWith('Tip: ')) return released;
	return HELP.test(released) && line.startsWith(`${released.slice(0, -1)}, `) ? released : line;
}

test.each(readdirSync(FOLDER))('plain mode prints what a release printed in %s', file => {
	const {args, input, output} = JSON.parse(readFileSync(join(FOLDER, file), 'utf8'));
	const lines = run(args, {input, env: {USER: 'pat'}}).stdout.split('\n');
	expect(lines.map((line, index) => asReleased(line, output[index]))).toEqual(output);
});
