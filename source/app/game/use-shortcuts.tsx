import {listed} from '../../utils/text.js';
import {type Action, keys} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import {useScreens} from '../../widgets/screens.js';
import {useNotices} from '../../widgets/surroundings.js';
import {useGame, useParty, useSend} from '../client.js';
import {useGameInView} from './game-context.js';
import {seatsOf} from './use-hot-seat.js';

/** An action that the game's menu offers too, while it has a hint. */
interface Shortcut extends Action {
	readonly label: string;
	readonly run: () => void;
}

/** Undo, redo and tips at one keyboard; at a shared table, what gets it moving. */
export function useShortcuts(): Shortcut[] {
	const {table, hotSeat, isPast} = useGameInView();
	const {offers} = useParty();
	const {title, secrets} = useGame(table.game).definition;
	const screens = useScreens();
	const {say} = useNotices();
	const send = useSend();
	const {aids} = table;
	const atTheTable = (action: () => void) => (): void => {
		screens.clear();
		action();
	};

	if (!aids) {
		const {nudge, hurry} = offers;
		const prod = hurry
			? {label: `Have a bot move for ${hurry}`, hint: 'bot moves for them', run: () => send({type: 'hurry', at: table})}
			: {label: `Nudge ${listed(nudge, 'and')}`, hint: nudge.length > 0 && 'nudge', run: () => send({type: 'nudge'})};
		return isPast ? [] : [{...prod, binding: hurry ? keys.hurry : keys.nudge, run: atTheTable(prod.run)}];
	}

	const rewind = (type: 'undo' | 'redo'): void => {
		if (send({type})) hotSeat.dropCurtain();
	};
	// Taking a move back among people with hidden hands lets one of them profit by what they saw.
	const undo = (): void => {
		if (!secrets || seatsOf(table).length < 2 || aids.undo === undefined) rewind('undo');
		else
			screens.push(
				<Confirm
					title={title}
					question={`Undo the last move? Everyone should agree.\n${aids.undo}`}
					yes="Undo it"
					no="Keep it"
					onYes={() => rewind('undo')}
				/>,
			);
	};
	const {sight} = hotSeat;
	const isDeciding =
		sight.kind === 'open' && sight.viewer !== undefined && sight.viewer === table.turn && table.interval === undefined;
	const tip = (): void =>
		isDeciding ? void send({type: 'tip'}) : say('A tip is for your own turn, with your cards showing.');
	return [
		{label: 'Undo', binding: keys.undo, hint: aids.undo !== undefined && 'undo', run: atTheTable(undo)},
		{label: 'Redo', binding: keys.redo, hint: aids.canRedo && 'redo', run: atTheTable(() => rewind('redo'))},
		{label: 'Tip', binding: keys.tip, hint: isDeciding && 'tip', run: atTheTable(tip)},
	];
}
