import {refusalOf} from '../../core/errors.js';
import type {Home} from '../../home/home.js';
import type {Client} from '../../protocol/commands.js';
import type {Findings} from '../../review/findings.js';
import {Review, usualSeat} from '../../review/review.js';
import {whyNotBranch} from '../../table/branch.js';
import type {ReadonlyLog} from '../../table/log.js';
import {type Moment, replayMoment} from '../../table/moment.js';

/** A game to look back on, whether a file has it or a party. */
export interface Recording {
	/** How it stood after that many moves, as a seat saw it or else the one to move. `undefined` if it is gone. */
	momentAt(length: number, seat?: number): Moment | undefined;
	/** Starts a review, by default of the asker's seat, and returns the way to stop it. Only a finished game has this. */
	readonly review: ((seat: number | undefined, onChange: (findings: Findings) => void) => () => void) | undefined;
	/** Starts a new game after that many moves, or says why not. Only for somebody who may. */
	readonly playFrom: ((length: number) => string | undefined) | undefined;
}

export function savedRecording(log: ReadonlyLog, home: Home): Recording {
	const review: Recording['review'] = (seat, onChange) => {
		const running = new Review(log, seat ?? usualSeat(log), onChange);
		onChange(running.findings);
		return () => running.stop();
	};
	return {
		momentAt: (length, seat) => replayMoment(log, length, seat),
		review: log.standing.outcome && review,
		playFrom: whyNotBranch({log, length: 0}) ? undefined : length => refusalOf(() => home.playFrom({log, length})),
	};
}

/** A party's finished game. `onPlay` is told once a new game has begun from it. */
export function partyRecording(client: Client, number: number, onPlay: () => void): Recording {
	function playFrom(length: number): string | undefined {
		const {refusal} = client.send({type: 'playFrom', number, length});
		if (!refusal) onPlay();
		return refusal;
	}
	return {
		momentAt: (length, seat) => client.send({type: 'recall', number, length, seat}).moment,
		review(player, onChange) {
			const unsubscribe = client.subscribe(() => {
				const {review} = client.snapshot();
				if (review) onChange(review);
			});
			client.send({type: 'review', number, player});
			return () => {
				unsubscribe();
				client.send({type: 'stopReview'});
			};
		},
		playFrom: client.snapshot().party?.isHost ? playFrom : undefined,
	};
}
