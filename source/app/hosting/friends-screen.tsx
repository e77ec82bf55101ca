import {networkInterfaces} from 'node:os';
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {vpnAddresses} from '../../client/addresses.js';
import {parsePublicAddress, parseVia} from '../../client/endpoint.js';
import {refusalOf} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {BANNER_ROWS, Banner} from '../../widgets/art/banner.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Sentences} from '../../widgets/text/fitting.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import type {HostingChoices, Whereabouts} from './hosted.js';
import {StartingScreen} from './starting-screen.js';

interface FriendsProps {
	readonly start: (choices: HostingChoices) => Promise<unknown>;
}

const HEADING_ROWS = BANNER_ROWS.large + 4;

/** A user name, a host name and a port can be this long together. */
const MAX_ADDRESS_LENGTH = 300;

/** Asks before anything listens beyond this machine. Once the server runs, its table takes the place of this. */
export function FriendsScreen({start}: FriendsProps): ReactNode {
	const t = useTranslate();
	const screens = useScreens();
	const {width, height} = useViewport();
	const [vpn] = vpnAddresses(networkInterfaces());
	// A repeated Enter must not open a port.
	useGuard(true);
	const itemFor = (friends: Whereabouts & {readonly kind: 'machine' | 'network' | 'vpn'}): MenuItem => ({
		label: t(`friends.where.${friends.kind}`),
		explanation: t(`friends.explanation.${friends.kind}`),
		choose: () => screens.push(<StartingScreen start={start} friends={friends} />),
	});
	const items: MenuItem[] = [
		itemFor({kind: 'network'}),
		...(vpn ? [itemFor({kind: 'vpn', address: vpn})] : []),
		{
			label: t('friends.where.elsewhere'),
			explanation: t('friends.explanation.elsewhere'),
			choose: () => screens.push(<ElsewhereScreen start={start} />),
		},
		itemFor({kind: 'machine'}),
		{label: t('common.back'), startsGroup: true, choose: screens.pop},
	];
	const page = {title: t('friends.title'), items, onBack: screens.pop};
	if (height < HEADING_ROWS + items.length + 2) return <MenuPage {...page} heading={t('friends.question')} />;
	const heading = (
		<Box flexDirection="column" alignItems="center" rowGap={1}>
			<Banner texts={[t('friends.banner')]} width={width} height={BANNER_ROWS.large + 1} isCheered />
			<Sentences text={t('friends.question')} isCentred bold />
		</Box>
	);
	return <MenuPage {...page} heading={heading} headingRows={HEADING_ROWS} />;
}

const ways = ['vpn', 'tunnel', 'router'] as const;

function ElsewhereScreen({start}: FriendsProps): ReactNode {
	const t = useTranslate();
	const screens = useScreens();
	const asking = (way: 'tunnel' | 'router', read: (text: string) => Whereabouts): MenuItem => {
		// The question stays underneath, so that going back from a failure finds what was typed.
		const submit = async (text: string): Promise<{refusal: Message | undefined}> => ({
			refusal: refusalOf(() => screens.push(<StartingScreen start={start} friends={read(text)} />)),
		});
		return {
			label: t(`elsewhere.label.${way}`),
			explanation: t(`elsewhere.explanation.${way}`),
			choose: () =>
				screens.push(
					<TextPrompt
						title={t('friends.title')}
						question={t(`elsewhere.question.${way}`)}
						explanation={t(`elsewhere.example.${way}`)}
						maxLength={MAX_ADDRESS_LENGTH}
						onSubmit={submit}
						onDone={() => {}}
					/>,
				),
		};
	};
	const sections = ways.map(way => ({
		heading: msg(`elsewhere.heading.${way}`),
		paragraphs: [msg(`elsewhere.guide.${way}`)],
	}));
	const items: MenuItem[] = [
		asking('tunnel', text => ({kind: 'tunnel', via: parseVia(text)})),
		asking('router', text => ({kind: 'router', address: parsePublicAddress(text)})),
		{
			label: t('elsewhere.help'),
			explanation: t('elsewhere.helpExplanation'),
			choose: () => screens.push(<Reader title={t('friends.title')} sections={sections} />),
		},
		{label: t('common.back'), startsGroup: true, choose: screens.pop},
	];
	return <MenuPage title={t('friends.title')} heading={t('elsewhere.how')} items={items} onBack={screens.pop} />;
}
