import {isOffered, namesOffered} from '../../client/offers.js';
import {positionOf, seatsOf} from '../../client/table.js';
import {lineList, msg} from '../../messages/message.js';
import {type Action, bindings} from '../../widgets/keys/bindings.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useGame, useParty, useSend} from '../connection.js';
import {useNextTable} from '../party/use-next-table.js';
import {useGameInView} from './game-context.js';

/** An action that the game's menu offers too, while it has a hint. */
interface Shortcut extends Action {
	readonly label: string;
	readonly run: () => void;
}

/** Undo, redo and tips at one keyboard; at a shared table, what gets it moving. */
export function useShortcuts(): Shortcut[] {
	const {table, hotSeat, isPast} = useGameInView();
	const t = useTranslate();
	const party = useParty();
	const {title, secrets} = useGame(table.game).definition;
	const screens = useScreens();
	const {say} = useNotices();
	const send = useSend();
	const nextTable = useNextTable();
	const {aids} = table;
	const atTheTable = (action: () => void) => (): void => {
		screens.clear();
		action();
	};

	if (!aids) {
		const [nudge, [hurry]] = [namesOffered(party, 'nudge'), namesOffered(party, 'hurry')];
		const prod = hurry
			? {
					label: t('game.hurry', {name: hurry}),
					hint: t('hint.botMovesForThem'),
					run: () => send({type: 'hurry', at: positionOf(table)}),
				}
			: {
					label: t('game.nudge', {names: nudge}),
					hint: nudge.length > 0 && t('hint.nudge'),
					run: () => send({type: 'nudge'}),
				};
		const binding = hurry ? bindings.hurry : bindings.nudge;
		return [...nextTable, ...(isPast ? [] : [{...prod, binding, run: atTheTable(prod.run)}])];
	}

	// Taking a move back among people with hidden hands lets one of them profit by what they saw.
	const undo = (): void => {
		if (!secrets || seatsOf(table).length < 2 || aids.undo === undefined) send({type: 'undo'});
		else
			screens.push(
				<Confirm
					title={t(title)}
					question={t(lineList(msg('undo.question'), aids.undo))}
					yes={t('undo.yes')}
					no={t('common.keepIt')}
					onYes={() => send({type: 'undo'})}
				/>,
			);
	};
	const {sight} = hotSeat;
	const isDeciding = isOffered(party, 'tip') && sight.kind === 'open' && sight.viewer === table.turn;
	const tip = (): void => (isDeciding ? send({type: 'tip'}) : say(msg('game.tipNeedsCards')));
	return [
		{
			label: t('game.undo'),
			binding: bindings.undo,
			hint: isOffered(party, 'undo') && t('hint.undo'),
			run: atTheTable(undo),
		},
		{
			label: t('game.redo'),
			binding: bindings.redo,
			hint: isOffered(party, 'redo') && t('hint.redo'),
			run: atTheTable(() => send({type: 'redo'})),
		},
		{label: t('game.tip'), binding: bindings.tip, hint: isDeciding && t('hint.tip'), run: atTheTable(tip)},
	];
}
