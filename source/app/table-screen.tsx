import type {ReactNode} from 'react';
import {refusalOf} from '../core/errors.js';
import {capitalized} from '../core/words.js';
import type {Table} from '../table/table.js';
import {useTerminal} from '../terminal/context.js';
import type {BoardProps, Hands, PlayableGame} from '../widgets/board.js';
import {buttonRow} from '../widgets/buttons.js';
import type {FrameProps} from '../widgets/frame.js';
import {type Action, keys} from '../widgets/keys.js';
import type {MenuItem} from '../widgets/menu-page.js';
import {useRoom} from '../widgets/room.js';
import {centred} from '../widgets/spans.js';
import {useGuard} from '../widgets/use-guard.js';
import type {HotSeat} from './use-hot-seat.js';
import {usePosition} from './use-position.js';
import {useResult} from './use-result.js';

interface TableScreenProps {
	readonly game: PlayableGame;
	readonly table: Table;
	readonly hotSeat: HotSeat;
	readonly seats: readonly number[];
	readonly tags: readonly (string | undefined)[] | undefined;
	readonly tip: BoardProps['tip'];
	/** What to offer once the game is over. */
	readonly resultChoices: readonly MenuItem[];
	readonly say: (notice: string | undefined) => void;
	readonly frame: Pick<FrameProps, 'corner' | 'notice' | 'news' | 'actions'>;
}

/** The game's own board, with what all games share laid over its foot: the curtain, a wait for a deal, the result. */
export function TableScreen({
	game: {Board},
	table,
	hotSeat,
	seats,
	tags,
	tip,
	resultChoices,
	say,
	frame,
}: TableScreenProps): ReactNode {
	const {ascii} = useTerminal();
	const {width} = useRoom();
	const {log, version} = table;
	const {sight} = hotSeat;
	const viewer = sight.kind === 'curtain' ? undefined : sight.viewer;
	const {names, details, ...position} = usePosition({log, viewer, length: log.length, version, tags});
	const isSeated = seats.length > 0;
	const {winner} = position.view;
	const isCheered = winner !== undefined && (!isSeated || seats.includes(winner));
	const result = useResult(position.view, names, resultChoices, isCheered);

	const onlyButton = (label: string, run: () => void): Pick<FrameProps, 'controls' | 'actions'> => ({
		controls: centred(buttonRow([{label: capitalized(label)}], 0, width), width),
		actions: [{binding: keys.choose, hint: label, run}],
	});

	function foot(): Pick<FrameProps, 'controls' | 'status' | 'actions'> | undefined {
		if (result) return result;
		if (sight.kind === 'curtain') {
			const explain = (): void => say(`${names[sight.next]}, press Space to see your cards.`);
			return {
				actions: [
					{binding: keys.reveal, hint: 'show my cards', run: () => hotSeat.lift(sight.next)},
					{binding: {...keys.choose, help: "Does not, so that a double press shows nobody's cards."}, run: explain},
				],
			};
		}
		if (sight.kind === 'lingering') {
			return {
				...onlyButton('hide my cards', hotSeat.dropCurtain),
				status: `${names[sight.viewer]}, your turn is over. Have a look, then press Enter.`,
			};
		}
		const held = isSeated ? table.heldMove : undefined;
		return held === undefined ? undefined : onlyButton(held, () => table.proceed());
	}

	const overlay = foot();
	useGuard(overlay !== undefined && sight.kind !== 'curtain' && version);
	const hands: Hands | undefined =
		overlay || viewer === undefined
			? undefined
			: {
					say,
					move(move) {
						const refusal = refusalOf(() => table.move(viewer, move, version));
						say(refusal);
						if (!refusal) hotSeat.moved(viewer);
					},
				};
	const curtain =
		sight.kind === 'curtain'
			? [`Pass the keyboard to ${names[sight.next]}.`, `Space or ${ascii ? 'Right' : '→'} shows your cards.`]
			: [isSeated ? `${names[position.view.turn ?? 0]} is thinking.` : 'You are watching. The hands are hidden.'];
	const actions: Action[] = [...(overlay?.actions ?? []), ...frame.actions];

	return (
		<Board
			{...position}
			hands={hands}
			tip={tip}
			curtain={curtain}
			frame={{...frame, ...overlay, title: log.setup.game.title, details, actions, onKey: () => say(undefined)}}
		/>
	);
}
