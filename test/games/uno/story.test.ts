import fc from 'fast-check';
import {expect, test} from 'vitest';
import {sentences} from '../../../source/messages/message.js';
import {english} from '../../../source/messages/translate.js';
import {seededRandom} from '../../../source/utils/random.js';
import {isLongRun} from '../../support/long-run.js';
import {anyMove, anySetup, uno} from '../../support/tables.js';
import {textsOf} from '../../support/words.js';

test.runIf(isLongRun)(
	'every drawn card is credited to the player who got it, and is named only where the rules turn it up',
	() => {
		fc.assert(
			fc.property(anySetup(uno), ({names, rules, seed}) => {
				const random = seededRandom(seed);
				const state = uno.create(names, rules);
				uno.start(state, random);
				for (let steps = 0; steps < 200 && uno.standing(state).turn !== undefined; steps++) {
					const before = uno.view(state, uno.standing(state).turn);
					const move = anyMove(before.moves, random);
					const story = uno.tell(uno.perform(state, before.turn, move, random), names);
					const lines = textsOf(story);
					if (move === 'deal' || lines.some(line => /hands|too many/.test(line))) continue;

					const piece = move.replace(/ swap \d+$/, '');
					const cuesOf = kind => story.filter(({cue}) => cue.kind === kind).map(({cue}) => cue);
					const isSpun = before.phase.reason === 'roulette';
					const told = [...before.handSizes];
					for (const line of lines) {
						const [, seat, verb, count] = /^P(\d) (drew|played) (\S+)/.exec(line) ?? [];
						if (verb) told[seat] += verb === 'played' ? -1 : Number(count) || 1;
					}
					for (const {seat, count} of cuesOf('discard')) told[seat] -= count;
					if (isSpun) for (const {seat, count} of cuesOf('penalty')) told[seat] = before.handSizes[seat] + count;
					expect(told).toEqual(uno.view(state).handSizes);
					// These name cards that lie on the table for all to see.
					if (isSpun || cuesOf('discard').length + cuesOf('flip').length > 0) continue;
					expect(
						english
							.parts(sentences(...story.map(({message}) => message)))
							.every(({text, role, subject}) =>
								role === 'piece' ? subject === piece : !/RED|GREEN|BLUE|YELLOW|TEAL|PURPLE|ORANGE|PINK|Wild/.test(text),
							) && story.every(({cue}) => (cue.piece ?? piece) === piece),
					).toBe(true);
				}
			}),
			{numRuns: 40, seed: 1},
		);
	},
);
