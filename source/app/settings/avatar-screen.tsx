import type {ReactNode} from 'react';
import {isOffered} from '../../client/offers.js';
import {type Avatar, animals, personColors} from '../../core/avatar.js';
import {msg} from '../../messages/message.js';
import {stepFrom} from '../../utils/lists.js';
import {type MenuItem, stepping} from '../../widgets/menu/menu.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useSend} from '../connection.js';
import {PortraitPage} from '../party/portrait-page.js';

/** The colour and the animal, which Left and Right change. Without a name they are the member's own. */
export function useAvatarItems(): (avatar: Avatar, name?: string) => [color: MenuItem, animal: MenuItem] {
	const t = useTranslate();
	const send = useSend();
	const explanation = t('avatar.explanation');

	return ({color, animal}, name) => [
		{
			label: t('avatar.color'),
			value: t(`color.${color}`),
			explanation,
			...stepping(t, step => send({type: 'setAvatar', name, color: stepFrom(personColors, color, step)})),
		},
		{
			label: t('avatar.animal'),
			value: t(`animal.${animal}`),
			explanation,
			...stepping(t, step => send({type: 'setAvatar', name, animal: stepFrom(animals, animal, step)})),
		},
	];
}

/** The way to one's own colour and animal, unless one has none here. */
export function useOwnAvatarItems(): MenuItem[] {
	const t = useTranslate();
	const screens = useScreens();
	const {name, avatar, party} = useConnection().snapshot;
	if (party && !isOffered(party, 'setAvatar', party.kind === 'keyboard' ? {name} : {})) return [];

	return [
		{
			label: t('avatar.item'),
			value: t('avatar.described', {color: msg(`color.${avatar.color}`), animal: msg(`animal.${avatar.animal}`)}),
			explanation: t('avatar.itemExplanation'),
			hint: t('hint.change'),
			choose: () => screens.push(<AvatarScreen />),
		},
	];
}

function AvatarScreen(): ReactNode {
	const t = useTranslate();
	const {name, avatar} = useConnection().snapshot;
	const {pop} = useScreens();
	const items = [...useAvatarItems()(avatar), {label: t('common.back'), startsGroup: true, choose: pop}];
	return <PortraitPage title={t('settings.title')} person={{name, avatar}} items={items} onBack={pop} />;
}
