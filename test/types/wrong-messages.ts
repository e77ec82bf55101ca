import {msg} from '../../source/messages/message.js';
import {english} from '../../source/messages/translate.js';

msg('game.notYourTurn', {name: 'Ann'});

// @ts-expect-error There is no such id.
msg('game.notYourTrun', {name: 'Ann'});
// @ts-expect-error The argument is missing.
msg('game.notYourTurn');
// @ts-expect-error The argument has another name.
msg('game.notYourTurn', {player: 'Ann'});
// @ts-expect-error A plural needs a number.
msg('client.wins', {count: 'two'});
// @ts-expect-error Prose is no message.
english('The game is over.');
