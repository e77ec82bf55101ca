import {expect, test} from 'vitest';
import {isOffered} from '../../source/client/offers.js';
import {homeIn} from '../support/home.js';
import {gathered, playTo} from '../support/party.js';
import {uno} from '../support/tables.js';

test('a party announces each game that starts, ends or is abandoned, once', () => {
	const {lobby, ann, all} = gathered();
	const heard = [];
	for (const type of ['gameStarted', 'gameEnded', 'gameAbandoned']) {
		lobby.partyOf(ann.member).events.on(type, ({log}, outcome) => heard.push([type, log.setup.number, outcome]));
	}
	ann.do({type: 'start'});
	playTo('first', all);
	ann.do({type: 'setListed', isListed: false});
	ann.do({type: 'start'});
	ann.do({type: 'end', number: 1});
	expect(heard).toEqual([
		['gameStarted', 0, undefined],
		['gameEnded', 0, [[0], [1]]],
		['gameStarted', 1, undefined],
		['gameAbandoned', 1, undefined],
	]);
});

test.each([
	[{type: 'setListed', isListed: true}, 'no lobby'],
	[{type: 'setClock', seconds: 10}, 'no clock'],
	[{type: 'say', text: 'hi'}, 'nobody to write to'],
	[{type: 'open', game: 'uno'}, 'no other tables'],
])('at one keyboard, %j is neither offered nor obeyed', (command, reason) => {
	const home = homeIn();
	home.setUp(uno);
	expect(isOffered(home.client.snapshot().party, command.type)).toBe(false);
	expect(home.send(command).refusal).toContain(reason);
});
