import {best, itemAt} from '../utils/lists.js';
import {seededRandom, shuffle} from '../utils/random.js';
import {nameKey} from './names.js';

export const personColors = ['orange', 'green', 'blue', 'purple', 'pink', 'teal', 'yellow', 'red'] as const;
export const animals = ['fox', 'frog', 'owl', 'cat', 'pig', 'penguin', 'lion', 'bear', 'rabbit', 'panda'] as const;

export type PersonColor = (typeof personColors)[number];
export type Animal = (typeof animals)[number];

/** How somebody is known at a glance, also by those who cannot read. A bot shows a robot's face in place of the animal. */
export interface Avatar {
	readonly color: PersonColor;
	readonly animal: Animal;
}

/** Where somebody's avatar is kept from run to run. */
export interface AvatarMemory {
	recall(): Avatar | undefined;
	remember(avatar: Avatar): void;
}

/** For a seat of which nothing more is known, as in an old saved game. */
export function avatarAt(index: number): Avatar {
	return {color: itemAt(personColors, index % personColors.length), animal: itemAt(animals, index % animals.length)};
}

/** A colour and an animal that none of `taken` has, or else that the fewest have. A name always tries them in one order. */
export function freeAvatar(name: string, taken: readonly Avatar[] = []): Avatar {
	const random = seededRandom('avatar', nameKey(name));
	const rarest = <Choice extends PersonColor | Animal>(choices: readonly Choice[]): Choice => {
		const order = [...choices];
		shuffle(order, random);
		const wearersOf = (choice: Choice): number =>
			taken.filter(({color, animal}) => color === choice || animal === choice).length;
		return itemAt(
			best(order, choice => -wearersOf(choice)),
			0,
		);
	};
	return {color: rarest(personColors), animal: rarest(animals)};
}
