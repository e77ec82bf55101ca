import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run} from '../support/command.js';

// Each file is what that release's own build printed. Never regenerate one.
const FOLDER = 'test/transcripts/70a62ab';

test.each(readdirSync(FOLDER))('plain mode prints what a release printed in %s', file => {
	const {args, input, output} = JSON.parse(readFileSync(join(FOLDER, file), 'utf8'));
	expect(run(args, {input, env: {USER: 'pat'}}).stdout.split('\n')).toEqual(output);
});
