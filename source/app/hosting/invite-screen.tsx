import {Box} from 'ink';
import type {ReactNode} from 'react';
import {useState} from 'react';
import {stepsOf} from '../../client/invitation.js';
import {wrap} from '../../terminal/text.js';
import {keys} from '../../widgets/keys/bindings.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {Page} from '../../widgets/page.js';
import {useScreens} from '../../widgets/screens.js';
import {type Line, Lines, muted} from '../../widgets/spans.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection} from '../client.js';
import {useHosted} from './hosted.js';

export function useInviteItem(): MenuItem {
	const screens = useScreens();
	return {label: 'Invite a friend…', explanation: 'What to send them.', choose: () => screens.push(<InviteScreen />)};
}

/** Each thing to copy has a line to itself, with no frame beside it, so that selecting the line gives just that. */
export function InviteScreen(): ReactNode {
	const code = useConnection().snapshot.party?.code;
	const hosted = useHosted();
	const {width, height, margin} = useViewport();
	const {pop} = useScreens();
	const [invitation] = useState(() => hosted?.invitation());
	const steps = invitation
		? stepsOf(invitation, code)
		: [['Your friend connects as you did, and in the lobby enters this code:', code] as const];
	const blocks = steps.map(([sentence, text]): Line[] => [
		...wrap(sentence, width).map(row => [muted(row)]),
		...(text === undefined ? [] : wrap(text, width).map((row): Line => [{text: row, bold: true}])),
	]);
	const spaced = blocks.flatMap(block => [[], ...block]);
	return (
		<Page
			title="Invite a friend"
			status={
				invitation && !invitation.isLoopback && !invitation.isOffline
					? 'Friends elsewhere need the port forwarded in your router, and its public address.'
					: ''
			}
			actions={[
				{binding: keys.choose, hint: 'done', run: pop},
				{binding: keys.back, hint: 'back', run: pop},
			]}
		>
			<Box flexGrow={1} alignItems="center" justifyContent={margin > 1 ? 'center' : 'flex-start'}>
				<Lines lines={(spaced.length <= height ? spaced : blocks.flat()).slice(0, height)} />
			</Box>
		</Page>
	);
}
