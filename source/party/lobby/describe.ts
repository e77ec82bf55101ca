import type {Listing, LobbySnapshot, Presence} from '../../protocol/snapshot.js';
import type {Member} from '../member.js';
import type {Lobby} from './lobby.js';

export function describeLobby(lobby: Lobby, member: Member): LobbySnapshot {
	return {
		tables: listingsFor(lobby, member),
		people: [...presentPeople(lobby, member), ...departedSpeakers(lobby, member)],
		leaderboardRevision: lobby.parties.leaderboard.revision,
	};
}

export function listingsFor(lobby: Lobby, member: Member): Listing[] {
	const {parties} = lobby;
	const own = parties.ownedBy(member.id);
	return lobby.shownTo(member).map(party => ({
		...parties.listingOf(party),
		isOwn: own.includes(party),
		isYourTurn: party.turn?.id === member.id,
	}));
}

function presentPeople(lobby: Lobby, member: Member): Presence[] {
	const own = lobby.parties.ownedBy(member.id);
	const people = [...new Set([member, ...lobby.members])].map(each => {
		const party = lobby.partyOf(each);
		return {
			name: each.name,
			avatar: each.avatar,
			isYou: each === member,
			isMuted: member.state.hasMuted(each.key),
			isAtTable: party !== undefined,
			hasLeft: false,
			code: party && (party.evening.plan.isListed || own.includes(party)) ? party.code : undefined,
		};
	});
	return people.sort(
		(one, other) => Number(other.isYou) - Number(one.isYou) || Number(one.isAtTable) - Number(other.isAtTable),
	);
}

/** Those who spoke in the lobby, and under whose name nobody is connected. */
function departedSpeakers({speakers, members}: Lobby, member: Member): Presence[] {
	return speakers.all
		.filter(({id, name}) => !members.some(each => each.id === id || each.name === name))
		.map(({name, key, avatar}) => ({
			name,
			avatar,
			isYou: false,
			isMuted: member.state.hasMuted(key),
			isAtTable: false,
			hasLeft: true,
			code: undefined,
		}));
}
