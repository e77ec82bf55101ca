import type {ReactNode} from 'react';
import {Confirm} from '../../widgets/confirm.js';
import type {Room} from '../room.js';
import type {Visitor} from '../visitor.js';

/** For a guest. A visitor with a key is known by it. */
export function seatCodeLine({seatCode}: Visitor): string {
	return seatCode ? `Your own code, ${seatCode}, gets your seat back.` : '';
}

interface RemovePlayerProps {
	readonly room: Room;
	readonly host: Visitor;
	/** A name and not a seat, since seats shift when somebody leaves while the host makes up their mind. */
	readonly name: string;
	readonly onDone: () => void;
}

export function RemovePlayer({room, host, name, onDone}: RemovePlayerProps): ReactNode {
	const remove = (): void => {
		const seat = room.chairs.findIndex(chair => chair.name === name);
		if (seat >= 0) room.remove(host, seat);
		onDone();
	};
	const question = `Remove ${name}?${room.hasStarted ? ' A bot takes the seat.' : ''}`;
	return (
		<Confirm
			title={room.plan.game.title}
			question={question}
			yes="Remove"
			no="Keep them"
			isFinal
			onYes={remove}
			onNo={onDone}
		/>
	);
}

interface GiveUpSeatProps {
	readonly room: Room;
	readonly onYes: () => void;
	readonly onNo: () => void;
}

export function GiveUpSeat({room, ...answers}: GiveUpSeatProps): ReactNode {
	const question = `Give up your seat${room.hasStarted ? ' to a bot' : ''}?`;
	return (
		<Confirm title={room.plan.game.title} question={question} yes="Give it up" no="Keep it" isFinal {...answers} />
	);
}
