import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useState} from 'react';
import {stepsOf} from '../../client/invitation.js';
import {msg} from '../../messages/message.js';
import {widthOf} from '../../terminal/width.js';
import {bindings} from '../../widgets/keys/bindings.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {Page} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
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
	const rowsOf = (text = ''): number => Math.ceil(widthOf(text) / width);
	const isRoomy =
		steps.reduce((rows, {sentence, toCopy}) => rows + rowsOf(t(sentence)) + rowsOf(toCopy) + 1, 0) < height;

	return (
		<Page
			title={t('invite.title')}
			status={invitation && !invitation.isLoopback && !invitation.isOffline ? t('invite.forwarding') : ''}
			actions={[
				{binding: bindings.choose, hint: t('hint.done'), run: pop},
				{binding: bindings.back, hint: t('hint.back'), run: pop},
			]}
		>
			<Box
				height={height}
				overflow="hidden"
				alignItems={isRoomy ? 'center' : 'flex-start'}
				justifyContent={margin > 1 ? 'center' : 'flex-start'}
			>
				<Box flexDirection="column" rowGap={isRoomy ? 1 : 0}>
					{steps.map(({sentence, toCopy}, index) => (
						<Box key={index} flexDirection="column" flexShrink={0}>
							<Muted>{t(sentence)}</Muted>
							{toCopy !== undefined && <Text bold>{toCopy}</Text>}
						</Box>
					))}
				</Box>
			</Box>
		</Page>
	);
}
