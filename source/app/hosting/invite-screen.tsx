import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useMemo, useState} from 'react';
import {letterOf, stepsOf} from '../../client/invitation.js';
import {msg} from '../../messages/message.js';
import {useTerminal} from '../../terminal/context.js';
import {widthOf} from '../../terminal/width.js';
import {Buttons} from '../../widgets/buttons.js';
import {type Binding, bindings} from '../../widgets/keys/bindings.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {Page} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection} from '../connection.js';
import {useHosted} from './hosted.js';

const copyKey: Binding = {intents: ['copy'], help: msg('help.copy'), rank: 1};

export function useInviteItem(): MenuItem {
	const t = useTranslate();
	const screens = useScreens();
	return {label: t('invite.item'), explanation: t('invite.explanation'), choose: () => screens.push(<InviteScreen />)};
}

/** Each thing to copy has a line to itself, with no frame beside it, so that selecting the line gives just that. */
export function InviteScreen(): ReactNode {
	const t = useTranslate();
	const {party, feed} = useConnection().snapshot;
	const code = party?.code;
	const {copy} = useTerminal();
	const {say} = useNotices();
	const [selected, setSelected] = useState(0);
	const hosted = useHosted();
	const {width, height, margin} = useViewport();
	const {pop} = useScreens();
	// The host is told of whatever changes it, such as a tunnel that drops.
	const invitation = useMemo(() => hosted?.invitation(), [hosted, feed]);
	const steps = invitation ? stepsOf(invitation, code) : [{sentence: msg('invite.byCode'), toCopy: code}];
	const rowsOf = (text = ''): number => Math.ceil(widthOf(text) / width);
	const isRoomy =
		steps.reduce((rows, {sentence, toCopy}) => rows + rowsOf(t(sentence)) + rowsOf(toCopy) + 1, 0) < height;
	const copyAll = (): void => {
		copy(invitation ? t(letterOf(invitation, code)) : (code ?? ''));
		say(msg('invite.copied'));
	};
	const buttons = [{label: t('invite.done')}, {label: invitation ? t('invite.copy') : t('invite.copyCode')}];

	return (
		<Page
			title={t('invite.title')}
			controls={<Buttons buttons={buttons} selected={selected} width={width} />}
			actions={[
				{
					binding: bindings.choose,
					hint: selected === 0 ? t('hint.done') : t('hint.copy'),
					run: selected === 0 ? pop : copyAll,
				},
				{binding: bindings.leftRight, run: () => setSelected(1 - selected)},
				{binding: copyKey, hint: selected === 0 && t('hint.copy'), run: copyAll},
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
