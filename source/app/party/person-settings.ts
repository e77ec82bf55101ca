import {isOffered} from '../../client/offers.js';
import {MAX_AIDED_HAND, type PersonalAids} from '../../core/aids.js';
import {languages} from '../../messages/languages.js';
import type {CommandType} from '../../protocol/commands.js';
import type {PersonSnapshot} from '../../protocol/snapshot.js';
import {shorten} from '../../terminal/text.js';
import {range, stepFrom} from '../../utils/lists.js';
import {type MenuItem, stepping} from '../../widgets/menu/menu.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useGame, useParty, useSend} from '../connection.js';
import {useAvatarItems} from '../settings/avatar-screen.js';
import {languageChoices} from '../settings/language-choices.js';
import {useNameItem} from '../settings/settings-screen.js';
/** What Left and Right change about a person, on their own screen: their looks, language, seat and their aids. */
export function usePersonSettings(): (person: PersonSnapshot) => MenuItem[] {
	const t = useTranslate();
	const party = useParty();
	const send = useSend();
	const nameItem = useNameItem();
	const avatarItems = useAvatarItems();
	const {aiding} = useGame(party.plan.game).definition;
	const isOfUse = (aids: PersonalAids): boolean => aiding?.usable(aids, party.plan.rules) !== undefined;

	const seatItem = ({name}: PersonSnapshot): MenuItem => {
		const order = party.people.filter(person => isOffered(party, 'moveSeat', {name: person.name}));
		return {
			label: t('person.seat'),
			value: t('person.seatOf', {seat: order.findIndex(person => person.name === name) + 1, count: order.length}),
			explanation: t('person.seatOrder', {names: order.map(person => shorten(person.name, 12))}),
			...stepping(t, step => send({type: 'moveSeat', name, step: step < 0 ? -1 : 1})),
		};
	};

	const callItem = ({name, aids: {isUnoCalled}}: PersonSnapshot): MenuItem => ({
		label: t('aids.call'),
		value: isUnoCalled ? t('aids.call.on') : t('aids.call.off'),
		explanation: t('aids.callExplanation'),
		...stepping(t, () => send({type: 'setAids', name, isUnoCalled: !isUnoCalled})),
	});

	const handItem = ({name, aids: {handSize}}: PersonSnapshot): MenuItem => {
		const sizes = [
			...range(1, MAX_AIDED_HAND).filter(size => size === handSize || isOfUse({handSize: size})),
			undefined,
		];
		// From a full hand one card fewer is the likely wish, where a step on would give a single card.
		const adjust = (step: number): void =>
			send({type: 'setAids', name, handSize: stepFrom(sizes, handSize, handSize ? step : -1) ?? null});
		return {
			label: t('aids.hand'),
			value: handSize === undefined ? t('aids.hand.full') : t('aids.hand.cards', {count: handSize}),
			explanation: t('aids.handExplanation'),
			...stepping(t, adjust),
			choose: () => adjust(-1),
		};
	};

	const languageItem = ({name, language}: PersonSnapshot): MenuItem => ({
		id: 'language',
		label: t('language.label'),
		value: language ? languages[language].name : t('language.keyboards'),
		explanation: t('language.ownExplanation'),
		...stepping(t, step => send({type: 'setLanguage', name, language: stepFrom(languageChoices, language, step)})),
	});

	return person => {
		const may = (type: CommandType): boolean => isOffered(party, type, {name: person.name});
		const [color, animal] = avatarItems(person.avatar, person.name);
		const items = [
			party.kind === 'shared' && person.isYours && nameItem,
			may('setAvatar') && color,
			may('setAvatar') && !person.bot && animal,
			may('setLanguage') && languageItem(person),
			may('moveSeat') && seatItem(person),
			may('setAids') && isOfUse({isUnoCalled: true}) && callItem(person),
			may('setAids') && isOfUse({handSize: 1}) && handItem(person),
		];
		return items.filter(item => item !== false);
	};
}
