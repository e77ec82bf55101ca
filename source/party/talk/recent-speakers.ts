import type {Avatar} from '../../core/avatar.js';

/** As many as a list of people has room for. */
const MAX_SPEAKERS = 10;

export interface Speaker {
	readonly id: string;
	readonly key: string;
	readonly name: string;
	readonly avatar: Avatar;
}

/** Those who have spoken last in one place. They can be muted there after they have gone. */
export class RecentSpeakers {
	#speakers: readonly Speaker[] = [];

	get all(): readonly Speaker[] {
		return this.#speakers;
	}

	has({id}: {readonly id: string}): boolean {
		return this.#speakers.some(speaker => speaker.id === id);
	}

	remove({id}: {readonly id: string}): void {
		this.#speakers = this.#speakers.filter(speaker => speaker.id !== id);
	}

	add(speaker: Speaker): void {
		this.#speakers = [...this.#speakers.filter(({id}) => id !== speaker.id), speaker].slice(-MAX_SPEAKERS);
	}
}
