import {isSameName} from '../../core/names.js';
import {msg} from '../../messages/message.js';
import {excerpt} from '../../utils/text.js';
import {type Person, personCalled, withPerson} from '../evening.js';
import {settle} from '../time/waiting.js';
import type {Handlers, SenderAtTable} from './handler.js';
import {ownPeople, ownPerson, targetsFor} from './whom.js';

/** Without a name it is the sender's own person, and at one keyboard the one with its owner's name. */
function wearer(sender: SenderAtTable, name: string | undefined): Person {
	const namesake = name === undefined ? personCalled(ownPeople(sender), sender.member.name) : undefined;
	return namesake ?? ownPerson(sender, name);
}

export const avatarCommands = {
	setAvatar: {
		targets: ({party, ...sender}) => (party ? targetsFor(ownPeople({...sender, party})) : [{}]),
		whyNotFor({party, ...sender}, {name}) {
			if (party || name === undefined || isSameName(name, sender.member.name)) return undefined;
			return msg('people.notYours', {name: excerpt(name)});
		},
		run({party, member, venue}, {name, color, animal}) {
			const person = party && wearer({party, member, venue}, name);
			const old = person?.avatar ?? member.avatar;
			const avatar = {color: color ?? old.color, animal: animal ?? old.animal};
			if (party && person) {
				party.options.avatarBook?.rememberAvatar(person.name, avatar);
				party.change({people: withPerson(party.people, {...person, avatar})});
			}
			if (venue.lobby) venue.lobby.setAvatar(member, avatar);
			else if (!party) member.setAvatar(avatar);
			if (party) settle(party);
		},
	},
} satisfies Partial<Handlers>;
