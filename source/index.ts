import type {Game} from './games/uno/game.js';

export {IllegalArgumentException} from './core/errors.js';
export type {BotLevel} from './core/levels.js';
export {ticTacToeBot} from './games/tic-tac-toe/bot/index.js';
export type {Mark} from './games/tic-tac-toe/events.js';
export {TicTacToeProgram} from './games/tic-tac-toe/program.js';
export {TicTacToe} from './games/tic-tac-toe/tic-tac-toe.js';
export {unoBot} from './games/uno/bot/index.js';
export {Game} from './games/uno/game.js';
export {
	Card,
	ColorCard,
	NumberCard,
	ReverseCard,
	SkipCard,
	TakeFourCard,
	TakeTwoCard,
	WildCard,
} from './games/uno/model/cards.js';
export {Color} from './games/uno/model/color.js';
export {Player} from './games/uno/model/player.js';
export {type PublishedRules as UnoRules, publishedPresets as unoPresets} from './games/uno/model/rules.js';
export type {PublishedView as UnoView} from './games/uno/view/view.js';

// Cards cannot import `Game` without a circle, so this gives a program's own `effect` the full type of its argument.
declare module './games/uno/model/cards.js' {
	interface EffectTarget extends Game {}
}
