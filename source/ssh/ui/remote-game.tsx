import {type ReactNode, useEffect, useState, useSyncExternalStore} from 'react';
import {GameScreen} from '../../app/game-screen.js';
import {useTerminal} from '../../terminal/context.js';
import type {PlayableGame} from '../../widgets/board.js';
import {Confirm} from '../../widgets/confirm.js';
import {Layer} from '../../widgets/layer.js';
import type {MenuItem} from '../../widgets/menu-page.js';
import {useQuit} from '../../widgets/page.js';
import {Reader} from '../../widgets/reader.js';
import type {Room} from '../room.js';
import type {Presence, Sitting} from '../sitting.js';
import type {Visitor} from '../visitor.js';
import {GiveUpSeat, RemovePlayer, seatCodeLine} from './table-parts.js';

interface RemoteGameProps {
	readonly game: PlayableGame;
	readonly room: Room;
	readonly sitting: Sitting;
	readonly visitor: Visitor;
}

type Step = {readonly kind: 'recap' | 'end' | 'resign'} | {readonly kind: 'remove'; readonly name: string};

const tags: Record<Presence, string | undefined> = {bot: 'bot', vacated: 'bot', away: 'away', here: undefined};

/** The local game screen with one seat or none, and a menu for what only a shared table needs. */
export function RemoteGame({game, room, sitting, visitor}: RemoteGameProps): ReactNode {
	const {table, isOver} = sitting;
	useSyncExternalStore(table.subscribe, table.revision);
	const {ring} = useTerminal();
	const quit = useQuit();
	const recap = room.recapFor(visitor);
	const [step, setStep] = useState<Step | undefined>(recap && {kind: 'recap'});
	const close = (): void => setStep(undefined);
	const seat = room.seatOf(visitor);
	const isHost = room.host === visitor;
	const seconds = useSecondsUntil(sitting.deadline);
	const wait = useSecondsUntil(sitting.standInTime);

	const isToMove = seat !== undefined && table.log.standing.turn === seat;
	useEffect(() => {
		if (isToMove) ring();
	}, [isToMove, ring]);

	const leave = (): void => room.leave(visitor);
	const removals = room.chairs.flatMap(({name, owner}, other) =>
		owner && other !== seat
			? {label: `Remove ${name}`, explanation: 'A bot takes the seat.', choose: () => setStep({kind: 'remove', name})}
			: [],
	);
	const menuItems: MenuItem[] = [
		...(isHost
			? [
					...removals,
					{label: 'End the game', explanation: 'Closes the table for everybody.', choose: () => setStep({kind: 'end'})},
				]
			: []),
		...(seat === undefined || isOver
			? []
			: [{label: 'Give up my seat', explanation: 'A bot takes it for good.', choose: () => setStep({kind: 'resign'})}]),
	];
	const parting =
		seat === undefined ? 'The game goes on without you.' : `Your seat is held. ${seatCodeLine(visitor)}`.trim();

	function further(): ReactNode {
		const {title} = room.plan.game;
		if (step?.kind === 'recap') {
			return (
				<Reader
					title={title}
					sections={[{heading: 'A bot played for you while you were away', paragraphs: recap}]}
					isUnasked
					onClose={close}
					onQuit={quit}
				/>
			);
		}
		if (step?.kind === 'resign') return <GiveUpSeat room={room} onYes={leave} onNo={close} />;
		if (step?.kind === 'remove') return <RemovePlayer room={room} host={visitor} name={step.name} onDone={close} />;
		return (
			step && (
				<Confirm
					title={title}
					question="End the game for everybody?"
					yes="End it"
					no="Keep playing"
					isFinal
					onYes={() => room.end(visitor)}
					onNo={close}
				/>
			)
		);
	}

	return (
		<>
			<Layer isHidden={step !== undefined}>
				<GameScreen
					game={game}
					table={table}
					seats={seat === undefined ? [] : [seat]}
					hasAids={false}
					tags={room.presences.map(presence => tags[presence])}
					corner={seconds === undefined ? `table ${room.code}` : `${seconds} s left`}
					news={visitor.news}
					aside={wait === undefined ? undefined : `A bot stands in within ${wait} s.`}
					menuItems={menuItems}
					menuHeading={`Table ${room.code}\n${seat === undefined ? '' : seatCodeLine(visitor)}`.trim()}
					exit={{
						label: 'Lobby',
						explanation: isOver ? 'Leave the table.' : parting,
						choose: isOver ? leave : () => room.exit(visitor),
					}}
					onRematch={seat === undefined ? undefined : () => room.rematch(visitor)}
					parting={parting}
				/>
			</Layer>
			{further()}
		</>
	);
}

/** Counts down, waking once for each second shown and not at all without a deadline. */
function useSecondsUntil(deadline: number | undefined): number | undefined {
	const [, wake] = useState(0);
	const left = deadline === undefined ? undefined : Math.max(0, deadline - Date.now());
	useEffect(() => {
		const timer = left ? setTimeout(() => wake(Date.now()), (left % 1000) + 1) : undefined;
		return () => clearTimeout(timer);
	}, [left]);
	return left === undefined ? undefined : Math.ceil(left / 1000);
}
