import {useCallback} from 'react';
import {isOffered} from '../../client/offers.js';
import {reasonOf, refusalOf} from '../../core/errors.js';
import type {Home} from '../../home/home.js';
import type {Message} from '../../messages/message.js';
import type {Client} from '../../protocol/client.js';
import type {Findings} from '../../review/findings.js';
import {Review, usualSeat} from '../../review/review.js';
import {whyNotBranch} from '../../table/branch.js';
import type {ReadonlyLog} from '../../table/log.js';
import {type Moment, replayMoment} from '../../table/moment.js';
import {useLoaded} from '../connection.js';

/** A game to look back on, whether a file has it or a party. */
export interface Recording {
	/** How it stood after that many moves, as a seat saw it or else the one to move. `null` if the game is gone. */
	momentAt(length: number, seat?: number): Promise<Moment | null>;
	/** Starts a review, by default of the asker's seat, and returns the way to stop it. Only a finished game has this. */
	readonly review: ((seat: number | undefined, onChange: (findings: Findings) => void) => RunningReview) | undefined;
	/** Makes the mistake with that number the asker's puzzle, or says why not. */
	quiz(move: number): Promise<Message | undefined>;
	/** Starts a new game after that many moves, or says why not. Only for somebody who may. */
	readonly playFrom: ((length: number) => Promise<Message | undefined>) | undefined;
}

interface RunningReview {
	/** Resolves once there are findings to show, or there never will be. */
	readonly begun: Promise<unknown>;
	stop(): Promise<unknown>;
}

/** With the `reference` that it was read by, a mistake in it can come back as a puzzle. */
export function savedRecording(log: ReadonlyLog, home: Home, reference?: string): Recording {
	const review: Recording['review'] = (seat, onChange) => {
		const running = new Review(log, seat ?? usualSeat(log), onChange);
		onChange(running.findings);
		return {begun: Promise.resolve(), stop: async () => running.stop()};
	};
	return {
		momentAt: async (length, seat) => replayMoment(log, length, seat),
		review: log.standing.outcome && review,
		quiz: move => home.startMistake(log, move, reference).then(() => undefined, reasonOf),
		playFrom: whyNotBranch({log, length: 0})
			? undefined
			: async length => refusalOf(() => home.playFrom({log, length})),
	};
}

/** A party's finished game. `onPlay` is told once a new game has begun from it. */
export function partyRecording(client: Client, number: number, onPlay: () => void): Recording {
	async function playFrom(length: number): Promise<Message | undefined> {
		const {refusal} = await client.send({type: 'playFrom', number, length});
		if (!refusal) onPlay();
		return refusal;
	}
	const {party} = client.snapshot();
	return {
		momentAt: async (length, seat) => (await client.query({type: 'recall', number, length, seat})).answer ?? null,
		review(player, onChange) {
			const unsubscribe = client.subscribe(() => {
				const {review} = client.snapshot();
				if (review) onChange(review);
			});
			return {
				begun: client.send({type: 'review', number, player}),
				stop() {
					unsubscribe();
					return client.send({type: 'stopReview'});
				},
			};
		},
		quiz: async move => (await client.send({type: 'reviewMistake', number, move})).refusal,
		playFrom: party && isOffered(party, 'playFrom') ? playFrom : undefined,
	};
}

/** The recording's position after that many moves. It is `undefined` only until the first has come. */
export function useMomentAt({momentAt}: Recording, length: number, seat?: number): Moment | null | undefined {
	return useLoaded(useCallback(() => momentAt(length, seat), [momentAt, length, seat]));
}
