import {type Avatar, freeAvatar, type PersonColor, personColors} from '../core/avatar.js';
import type {Person} from './evening.js';
/** Where one keyboard keeps its people's avatars, by name. */
export interface AvatarBook {
	recallAvatar(name: string): Avatar | undefined;
	rememberAvatar(name: string, avatar: Avatar): void;
}

/** For anybody in a party, and for a newcomer who is about to be. */
export function avatarOf(person: Person, people: readonly Person[], book?: AvatarBook): Avatar {
	const known = (person.bot ? undefined : book?.recallAvatar(person.name)) ?? person.avatar;
	return known ?? freeAvatar(person.name, avatarsBeside(person, people));
}

/** Gives everybody an avatar. Those who are remembered go first, and a bot gives its colour up to a person who has it. */
export function withAvatars(people: readonly Person[], book: AvatarBook | undefined): Person[] {
	const wearing = (person: Person, avatar: Avatar | undefined): Person =>
		avatar === person.avatar ? person : {...person, avatar};
	const all = people.map(person =>
		person.bot ? person : wearing(person, book?.recallAvatar(person.name) ?? person.avatar),
	);
	for (const [index, person] of all.entries()) if (!person.bot) all[index] = wearing(person, avatarOf(person, all));
	for (const [index, bot] of all.entries()) {
		if (!bot.bot) continue;
		const taken = avatarsBeside(bot, all);
		const isFree = (color: PersonColor): boolean => !taken.some(each => each.color === color);
		const mayKeep = bot.avatar && (isFree(bot.avatar.color) || !personColors.some(isFree));
		if (!mayKeep) all[index] = wearing(bot, freeAvatar(bot.name, taken));
	}
	return all;
}

function avatarsBeside({id}: Person, people: readonly Person[]): Avatar[] {
	return people.flatMap(other => (other.id !== id && other.role !== 'gone' && other.avatar) || []);
}
