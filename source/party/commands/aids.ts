import {MAX_AIDED_HAND, type PersonalAids, tidyAids} from '../../core/aids.js';
import {fail} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {withPerson} from '../evening.js';
import type {Party} from '../party.js';
import {rulesIn} from '../plan.js';
import {atTable, type Handlers, type SenderAtTable} from './handler.js';
import {whyNotBetweenGames} from './plan.js';
import {ownPeople, personNamed, targetsFor} from './whom.js';

function whyNotAtKeyboard({party}: SenderAtTable): Message | undefined {
	return party.isLocal ? undefined : msg('aids.onlyAtKeyboard');
}

function hasUseFor({nextGame, evening}: Party, aids: PersonalAids): boolean {
	return nextGame.aiding?.usable(aids, rulesIn(evening.plan, nextGame)) !== undefined;
}

function checkHandSize(size: number): number {
	if (Number.isInteger(size) && size >= 1 && size <= MAX_AIDED_HAND) return size;
	fail(msg('aids.handSizeRange', {max: MAX_AIDED_HAND}));
}

/** For small children. */
export const aidCommands = {
	setAids: atTable({
		whyNot(sender) {
			const isOfUse = hasUseFor(sender.party, {isUnoCalled: true, handSize: 1});
			return whyNotAtKeyboard(sender) ?? whyNotBetweenGames(sender) ?? (isOfUse ? undefined : msg('aids.noUse'));
		},
		targets: sender => targetsFor(ownPeople(sender)),
		whyNotFor: ({party}, {name}) => personNamed(party, name).bot && msg('aids.notForBots'),
		run({party}, command) {
			const person = personNamed(party, command.name);
			const {isUnoCalled = person.aids?.isUnoCalled, handSize = person.aids?.handSize ?? null} = command;
			if (isUnoCalled && !person.aids?.isUnoCalled && !hasUseFor(party, {isUnoCalled})) fail(msg('aids.noCalls'));
			const aids = tidyAids({isUnoCalled, handSize: handSize === null ? undefined : checkHandSize(handSize)});
			party.change({people: withPerson(party.people, {...person, aids})});
		},
	}),
	setOpenHands: atTable({
		whyNot(sender) {
			const {secrets, title} = sender.party.liveTable?.log.setup.game ?? sender.party.nextGame;
			return whyNotAtKeyboard(sender) ?? (secrets ? undefined : msg('aids.noHands', {game: title}));
		},
		run: ({party}, {hasOpenHands}) => party.change({plan: {...party.evening.plan, hasOpenHands}}),
	}),
} satisfies Partial<Handlers>;
