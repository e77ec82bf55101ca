import {type ReactNode, useState} from 'react';
import {isOffered, offersOf} from '../../client/offers.js';
import {usualLevels} from '../../core/levels.js';
import {msg, sentences} from '../../messages/message.js';
import type {Command, CommandType} from '../../protocol/commands.js';
import type {PersonSnapshot} from '../../protocol/snapshot.js';
import {shorten} from '../../terminal/text.js';
import {capitalized} from '../../utils/text.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useConnection, useParty, useSend} from '../connection.js';
import {GiveSeatScreen, useAskForSeatItems} from './empty-seats.js';
import {describeKind, explainKind} from './people.js';
import {usePersonSettings} from './person-settings.js';
import {PortraitPage} from './portrait-page.js';

/** Leaves room for the rest of a label in the narrowest window. */
const NAME_WIDTH = 20;
const RENAME = 'rename';

/** What this member can do about a person. Whatever is done leads back to the game, or to the party's screen. */
export function usePersonChoices(): (person: PersonSnapshot) => MenuItem[] {
	const t = useTranslate();
	const party = useParty();
	const {table} = party;
	const isShared = party.kind === 'shared';
	const {client} = useConnection();
	const screens = useScreens();
	const send = useSend();
	const askItems = useAskForSeatItems();
	const isLive = table !== undefined && !table.outcome;
	const sending = (command: Command) => (): void => send(command, screens.clear);
	const asking = (question: string, initial: string, commandFor: (name: string) => Command) => (): void =>
		screens.push(
			<TextPrompt
				title={t('players.title')}
				question={question}
				initial={initial}
				onSubmit={name => client.send(commandFor(name))}
				onDone={screens.clear}
			/>,
		);

	const takeOverChoices = (bot: string): MenuItem[] => {
		const takers = offersOf(party, 'takeOver').flatMap(offer => (offer.bot === bot && offer.name) || []);
		const explanation = t('person.takeOverExplanation');
		const known = takers.map(name => ({
			id: `take over ${name}`,
			label: isShared ? t('person.takeOver') : t('person.takesOver', {name: shorten(name, NAME_WIDTH)}),
			explanation,
			choose: sending({type: 'takeOver', bot, name}),
		}));
		const ask = asking(t('person.whoTakesOver', {name: bot}), '', name => ({type: 'takeOver', bot, name}));
		return isOffered(party, 'takeOver', {bot, isNewcomer: true})
			? [...known, {label: t('person.newcomerTakesOver'), explanation, choose: ask}]
			: known;
	};

	return ({name, bot, place, isYours, isMuted, isSilenced}) => {
		const may = (type: CommandType): boolean => isOffered(party, type, {name});
		const canTalk = isOffered(party, 'mute') && !bot && !isYours;
		const isInGame = isLive && place === 'seated';
		const isEditable = may('setKind');
		const kinds = (isShared ? usualLevels : [undefined, ...usualLevels]).filter(level => level !== bot);
		const remove = sending({type: 'remove', name});
		const askToRemove = (): void =>
			screens.push(
				<Confirm
					title={t('players.title')}
					question={t(sentences(msg('person.removeQuestion', {name}), isInGame && msg('person.botTakesSeat')))}
					yes={t('person.remove')}
					no={t('person.keep')}
					isFinal
					onYes={remove}
				/>,
			);
		const choices: (MenuItem | false)[] = [
			may('handOver') && {
				label: t('person.handOver'),
				explanation: t('person.handOverExplanation'),
				choose: sending({type: 'handOver', name}),
			},
			...takeOverChoices(name),
			...askItems.filter(({holder}) => holder === name && !party.isHost),
			may('giveSeat') && {
				label: t('seat.give'),
				explanation: bot ? t('person.takeOverExplanation') : t('seat.giveExplanation', {name}),
				choose: () => screens.push(<GiveSeatScreen holder={name} />),
			},
			may('dealOut') && {
				label: isYours ? t('person.leaveGame') : t('person.dealOut'),
				explanation: t('person.dealOutExplanation'),
				choose: () =>
					screens.push(
						<Confirm
							title={t('players.title')}
							question={t('person.dealOutQuestion', {name})}
							yes={t('person.dealOutYes')}
							no={t('game.keepPlaying')}
							isFinal
							onYes={sending({type: 'dealOut', name})}
						/>,
					),
			},
			may('dealIn') && {
				label: t('person.dealIn'),
				explanation: t('seat.dealtIn'),
				choose: sending({type: 'dealIn', name}),
			},
			may('nudge') && {
				label: t('person.nudge'),
				explanation: t('person.nudgeExplanation'),
				choose: sending({type: 'nudge'}),
			},
			may('rename') && {
				id: RENAME,
				label: t('person.rename'),
				explanation: t('person.renameExplanation'),
				choose: asking(t('person.renameQuestion', {name}), name, to => ({type: 'rename', name, to})),
			},
			...(isEditable ? kinds : []).map((level, index) => ({
				startsGroup: index === 0,
				label: capitalized(t(describeKind(level))),
				explanation: t(explainKind(level)),
				choose: sending({type: 'setKind', name, level}),
			})),
			may('sit') && {label: t('seat.playNext'), choose: sending({type: 'sit', name})},
			may('watch') &&
				!isInGame && {
					label: t('person.watch'),
					startsGroup: isEditable,
					explanation: t('person.watchExplanation'),
					choose: sending({type: 'watch', name}),
				},
			canTalk && {
				label: isMuted ? t('person.unmute') : t('person.mute'),
				explanation: t('person.muteExplanation'),
				choose: sending({type: 'mute', name, isMuted: !isMuted, isForAll: false}),
			},
			canTalk &&
				party.isHost && {
					label: isSilenced ? t('person.unmuteForAll') : t('person.muteForAll'),
					choose: sending({type: 'mute', name, isMuted: !isSilenced, isForAll: true}),
				},
			may('remove') && isEditable && {label: t('person.remove'), choose: remove},
			may('remove') &&
				canTalk && {
					label: t('person.remove'),
					explanation: t('person.removeExplanation'),
					choose: askToRemove,
				},
		];
		return choices.filter(choice => choice !== false);
	};
}

export function PersonScreen({name}: {readonly name: string}): ReactNode {
	const t = useTranslate();
	const {kind, people, table} = useParty();
	// This member's own name can change on this very screen.
	const [isOwn] = useState(kind === 'shared' && people.some(each => each.name === name && each.isYours));
	const person = people.find(each => (isOwn ? each.isYours : each.name === name));
	const choicesFor = usePersonChoices();
	const settingsFor = usePersonSettings();
	const {pop} = useScreens();
	const page = {title: t('players.title'), onBack: pop};
	const back = {label: t('common.back'), choose: pop};
	if (!person) return <MenuPage {...page} heading={t('person.hasLeft', {name})} items={[back]} />;

	const choices = choicesFor(person);
	const own = [...choices.filter(({id}) => id === RENAME), ...settingsFor(person)];
	const others = choices.filter(({id}) => id !== RENAME);
	// During a game, people come here about the seat.
	const groups = table && !table.outcome ? [others, own] : [own, others];
	const items = [...groups, [back]].flatMap(group =>
		group.map((item, index) => (index === 0 ? {...item, startsGroup: true} : item)),
	);
	return <PortraitPage {...page} person={person} items={items} />;
}
