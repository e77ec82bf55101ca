import {Box} from 'ink';
import type {ReactNode} from 'react';
import {useState} from 'react';
import {stepsOf} from '../../client/invitation.js';
import {msg} from '../../messages/message.js';
import {wrap} from '../../terminal/text.js';
import {bindings} from '../../widgets/keys/bindings.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {Page} from '../../widgets/page.js';
import {useScreens} from '../../widgets/screens.js';
import {type Line, Lines, muted} from '../../widgets/spans.js';
import {useTranslate} from '../../widgets/translation.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection} from '../connection.js';
import {useHosted} from './hosted.js';

export function useInviteItem(): MenuItem {
	const t = useTranslate();
	const screens = useScreens();
	return {label: t('invite.item'), explanation: t('invite.explanation'), choose: () => screens.push(<InviteScreen />)};
}

/** Each thing to copy has a line to itself, with no frame beside it, so that selecting the line gives just that. */
export function InviteScreen(): ReactNode {
	const t = useTranslate();
	const code = useConnection().snapshot.party?.code;
	const hosted = useHosted();
	const {width, height, margin} = useViewport();
	const {pop} = useScreens();
	const [invitation] = useState(() => hosted?.invitation());
	const steps = invitation ? stepsOf(invitation, code) : [{sentence: msg('invite.byCode'), toCopy: code}];
	const blocks = steps.map(({sentence, toCopy: text}): Line[] => [
		...wrap(t(sentence), width).map(row => [muted(row)]),
		...(text === undefined ? [] : wrap(text, width).map((row): Line => [{text: row, bold: true}])),
	]);
	const spaced = blocks.flatMap(block => [[], ...block]);
	return (
		<Page
			title={t('invite.title')}
			status={invitation && !invitation.isLoopback && !invitation.isOffline ? t('invite.forwarding') : ''}
			actions={[
				{binding: bindings.choose, hint: t('hint.done'), run: pop},
				{binding: bindings.back, hint: t('hint.back'), run: pop},
			]}
		>
			<Box flexGrow={1} alignItems="center" justifyContent={margin > 1 ? 'center' : 'flex-start'}>
				<Lines lines={(spaced.length <= height ? spaced : blocks.flat()).slice(0, height)} />
			</Box>
		</Page>
	);
}
