import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useState} from 'react';
import {listingState, timeLeftUntil, whereaboutsOf} from '../client/wording.js';
import {gameCalled} from '../core/game-definition.js';
import {commaList, msg, sentences} from '../messages/message.js';
import type {Listing, Presence} from '../protocol/snapshot.js';
import {palette} from '../terminal/palette.js';
import {shorten} from '../terminal/text.js';
import {widthOf} from '../terminal/width.js';
import {capitalized} from '../utils/text.js';
import type {Binding} from '../widgets/keys/bindings.js';
import {Confirm} from '../widgets/menu/confirm.js';
import type {MenuItem} from '../widgets/menu/menu.js';
import {Stepper} from '../widgets/menu/menu.js';
import {useScreens} from '../widgets/page/screens.js';
import {useQuit} from '../widgets/page/surroundings.js';
import {useViewport} from '../widgets/page/viewport.js';
import {useNameColor} from '../widgets/people/colors.js';
import {Loud, Muted} from '../widgets/text/styled.js';
import {useTranslate} from '../widgets/text/translation.js';
import {TextPrompt} from '../widgets/text-field/text-prompt.js';
import {useConnection, useSend} from './connection.js';
import {GatheringPage, useTalkItems} from './gathering-page.js';
import {useHosted} from './hosting/hosted.js';
import {useInviteItem} from './hosting/invite-screen.js';
import {useServerItems} from './hosting/server-screen.js';
import {StopHosting} from './hosting/stop-hosting.js';
import {usePuzzlesItem} from './puzzles/puzzles-screen.js';
import {LeaderboardScreen} from './records/leaderboard-screen.js';
import {useNameItem, useSettingsItem} from './settings/settings-screen.js';

const watchKey: Binding = {intents: ['watch'], help: msg('help.watch'), rank: 2};
const giveUpKey: Binding = {intents: ['remove'], help: msg('help.giveUp'), rank: 2};

type Choice = Pick<MenuItem, 'hint' | 'choose'>;

const TITLE = 'Parlor';
/** The first that fits is shown. */
const waysBack = [msg('lobby.wayBack'), msg('lobby.wayBackBrief')];

export function LobbyScreen({onLineMode}: {readonly onLineMode: (() => void) | undefined}): ReactNode {
	const t = useTranslate();
	const hosted = useHosted();
	const invite = useInviteItem();
	const talkItems = useTalkItems();
	const {games, client, snapshot} = useConnection();
	const colorOf = useNameColor();
	const definitions = games.map(({definition}) => definition);
	const tables = snapshot.lobby?.tables ?? [];
	const viewport = useViewport();
	const screens = useScreens();
	const send = useSend();
	const quit = useQuit();
	// The row whose second choice Left or Right has turned to.
	const [turned, setTurned] = useState<string>();
	const eitherOf = (id: string, choices: readonly Choice[]): Choice & Pick<MenuItem, 'adjust'> => ({
		...(choices[Number(turned === id)] ?? choices[0] ?? {hint: false, choose() {}}),
		adjust: choices.length > 1 ? () => setTurned(turned === id ? undefined : id) : undefined,
	});
	const askForCode = (): void =>
		screens.push(
			<TextPrompt
				title={TITLE}
				question={t('lobby.codeQuestion')}
				onSubmit={code => client.send({type: 'join', code})}
			/>,
		);

	const tableItem = (listing: Listing): MenuItem => {
		const {code, game, rules, host, players, state, isOwn, isYourTurn, deadline} = listing;
		const {ruleBook, ...definition} = gameCalled(game, definitions);
		const title = t(definition.title);
		const names = players.map(({name, bot}) => (bot ? msg('lobby.botName', {name}) : name));
		const giveUp = (): void =>
			screens.push(
				<Confirm
					title={title}
					question={state === 'playing' ? t('seat.giveUpToBot') : t('seat.giveUpQuestion')}
					yes={t('seat.giveUp')}
					no={t('common.keepIt')}
					isFinal
					onYes={() => send({type: 'giveUp', code})}
				/>,
			);
		const label = `${viewport.isCompact ? '' : `${code}  `}${title}, ${shorten(t.spell(host), 12)}`;
		const standing = t(listingState(listing));
		const watch = (): unknown => send({type: 'spectate', code});
		const own = [
			{hint: isYourTurn ? standing : t('hint.goBack'), choose: watch},
			{hint: t('hint.giveUp'), choose: giveUp},
		];
		const open = [
			{hint: t('hint.join'), choose: () => send({type: 'join', code})},
			{hint: t('hint.watch'), choose: watch},
		];
		const choice = eitherOf(code, isOwn ? own : state === 'closed' ? [] : open);
		const summary = t('lobby.tableSummary', {
			rules: ruleBook.summarize(rules),
			state: standing,
			players: commaList(names),
		});
		const timeLeft = isYourTurn && deadline !== undefined && msg('line.timeLeft', {left: timeLeftUntil(deadline)});
		return {
			id: code,
			label,
			...choice,
			content: isSelected => (
				<LobbyRow choice={choice} note={standing} isUrgent={isYourTurn} isSelected={isSelected}>
					{label}
				</LobbyRow>
			),
			explanation: t(sentences(viewport.isCompact && `${code}.`, timeLeft, capitalized(summary))),
			actions: [isOwn ? {binding: giveUpKey, run: giveUp} : {binding: watchKey, run: watch}],
		};
	};
	const items: MenuItem[] = [
		...tables.map(tableItem),
		...definitions.map(({id, title, summary}, index) => ({
			label: t('lobby.newTable', {game: title}),
			startsGroup: index === 0,
			explanation: t(summary),
			choose: () => send({type: 'open', game: id}),
		})),
		{
			label: t('lobby.enterCode'),
			explanation: t('lobby.enterCodeExplanation'),
			choose: askForCode,
		},
		{
			label: t('leaderboard.title'),
			explanation: t('leaderboard.explanation'),
			choose: () => screens.push(<LeaderboardScreen />),
		},
		usePuzzlesItem(),
		{...useNameItem(), startsGroup: true},
		useSettingsItem(),
		...(onLineMode
			? [{label: t('lobby.lineMode'), explanation: t('lobby.lineModeExplanation'), choose: onLineMode}]
			: []),
		...useServerItems(),
		...(hosted
			? [
					{
						label: t('hosting.stop'),
						explanation: t('hosting.stopExplanation'),
						choose: () => screens.push(<StopHosting yes={t('hosting.stopYes')} onYes={hosted.stop} />),
					},
				]
			: []),
		{label: t('menu.quit'), choose: quit},
	];
	const presenceItem = (person: Presence, row: number): MenuItem => {
		const {name, isYou, isMuted, isAtTable, hasLeft, code} = person;
		const place = hasLeft
			? msg('lobby.place.left')
			: isAtTable
				? (code ?? msg('lobby.place.playing'))
				: msg('lobby.place.lobby');
		const where = t(isYou ? msg('role.you') : commaList([place, isMuted && msg('role.muted')]));
		const id = `person ${name} ${isYou}`;
		const mute = (): unknown => send({type: 'mute', name, isMuted: !isMuted, isForAll: false});
		const choice = eitherOf(id, [
			...(code ? [{hint: t('hint.joinThem'), choose: () => send({type: 'join', code})}] : []),
			...(isYou ? [] : [{hint: isMuted ? t('hint.unmute') : t('hint.mute'), choose: mute}]),
		]);
		return {
			id,
			label: name,
			startsGroup: row === 0,
			...choice,
			content: isSelected => (
				<LobbyRow choice={choice} note={where} isSelected={isSelected}>
					<Text bold underline={isSelected} color={colorOf(name)}>
						{t.spell(name)}
					</Text>
				</LobbyRow>
			),
			explanation: t('lobby.whereabouts', {name, where: whereaboutsOf(person)}),
		};
	};
	// Nothing tells a guest who returns from one who is new.
	const mayBeBack = snapshot.seatCode !== undefined && !tables.some(({isOwn}) => isOwn);
	const people = snapshot.lobby?.people ?? [];
	const more = [...talkItems, ...(hosted ? [invite] : [])].map((item, index) => ({...item, startsGroup: index === 0}));
	return (
		<GatheringPage
			title={TITLE}
			details={[t('lobby.title'), t('lobby.tableCount', {count: tables.length})]}
			corner={t('gathering.here', {count: people.filter(({hasLeft}) => !hasLeft).length})}
			banner="Parlor"
			left={{title: t('lobby.tables'), items}}
			right={{title: t('lobby.people'), items: [...people.map(presenceItem), ...more]}}
			share={0.62}
			controls={mayBeBack && <Text>{waysBack.map(way => t(way)).find(text => widthOf(text) <= viewport.width)}</Text>}
			actions={[]}
		/>
	);
}

interface LobbyRowProps {
	readonly choice: Pick<MenuItem, 'hint' | 'adjust'>;
	readonly note: string;
	readonly isUrgent?: boolean;
	readonly isSelected: boolean;
	readonly children: ReactNode;
}

/** A name and a note at the two ends. Under the cursor, a choice that Left and Right change takes the note's place. */
function LobbyRow({choice, note, isUrgent, isSelected, children}: LobbyRowProps): ReactNode {
	return (
		<Box flexGrow={1} columnGap={1}>
			<Box flexGrow={1} flexBasis={0}>
				<Text bold={isSelected} color={isSelected ? palette.accent : undefined} wrap="truncate">
					{children}
				</Text>
			</Box>
			<Box flexShrink={0}>
				{isSelected && choice.adjust ? (
					<Stepper value={choice.hint || ''} isAdjustable isSelected />
				) : isUrgent ? (
					<Loud>{note}</Loud>
				) : (
					<Muted>{note}</Muted>
				)}
			</Box>
		</Box>
	);
}
