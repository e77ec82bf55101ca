import {Box} from 'ink';
import type {ReactNode} from 'react';
import {wrapIndex} from '../../core/lists.js';
import {counted, listed} from '../../core/words.js';
import type {PartySnapshot} from '../../party/snapshot.js';
import {Confirm} from '../../widgets/confirm.js';
import {type Action, type Binding, keys} from '../../widgets/keys.js';
import {Menu, type MenuItem, useMenuCursor} from '../../widgets/menu.js';
import {Page} from '../../widgets/page.js';
import {PANEL_INSET, Panel} from '../../widgets/panel.js';
import {useScreens} from '../../widgets/screens.js';
import {centred, Lines, muted} from '../../widgets/spans.js';
import {shorten} from '../../widgets/text.js';
import {useGuard} from '../../widgets/use-guard.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection, useParty, useSend} from '../client.js';
import {useSecondsUntil} from '../use-seconds-until.js';
import {feedLines} from './feed-lines.js';
import {seatCodeLine} from './people.js';
import {usePeopleItems} from './people-items.js';
import {usePlanItems} from './plan-items.js';

const sideKey: Binding = {
	keys: [...keys.leftRight.keys, 'tab', 'shiftTab'],
	label: 'Tab',
	help: 'Go between the next game and the players. So do Left and Right, where there is no value to change.',
	rank: 7,
};

/** Two panels side by side, and the widest that they are of any use. */
const SIDE_BY_SIDE = {width: 70, height: 11, widest: 100};

/** The one screen between games: what is played next, by whom, and how the evening stands. */
export function PartyScreen(): ReactNode {
	const party = useParty();
	const {feed, seatCode} = useConnection().snapshot;
	const viewport = useViewport();
	const screens = useScreens();
	const send = useSend();
	const {code, people, games} = party;
	// It comes up by itself when the host ends a game.
	useGuard(code !== undefined && !party.isHost);

	const leave = (): void => {
		if (!code) send({type: 'stepOut'});
		else
			screens.push(
				<Confirm
					title="Parlor"
					question="Leave the table?"
					yes="Leave"
					no="Stay"
					isFinal
					onYes={() => send({type: 'leave'})}
				/>,
			);
	};
	const plan = [useStartItem(party), ...usePlanItems()];
	const players = [...usePeopleItems(), ...(code ? [{label: 'Leave the table', choose: leave}] : [])];
	const items = [...plan, ...players];
	const {index, item, moveTo, actions} = useMenuCursor(items);
	const isInPlan = index < plan.length;
	const isWide = viewport.width >= SIDE_BY_SIDE.width && viewport.height >= SIDE_BY_SIDE.height;
	const width = Math.min(viewport.width, SIDE_BY_SIDE.widest);
	// One row for each menu's gap between its groups.
	const wanted = isWide ? Math.max(plan.length, players.length, 8) + 1 + PANEL_INSET.rows : items.length + 3;
	const top = Math.min(wanted, viewport.height - (isWide && viewport.height >= 16 ? 4 : 0));
	const below = Math.min(viewport.height - top, 14);

	const half = (side: readonly MenuItem[], first: number, outer: number): ReactNode => (
		<Menu
			items={side}
			index={index >= first && index < first + side.length ? index - first : undefined}
			width={outer - PANEL_INSET.columns}
			height={top - PANEL_INSET.rows}
			isOpenEnded
			onHighlight={row => moveTo(wrapIndex(first + row, items.length))}
		/>
	);
	const left = Math.floor(width / 2);
	const wide = (): ReactNode => (
		<>
			<Box columnGap={1}>
				<Panel title="Next game" width={left} height={top}>
					{half(plan, 0, left)}
				</Panel>
				<Panel title="Players" corner={games > 0 ? 'Wins tonight' : undefined} width={width - left - 1} height={top}>
					{half(players, plan.length, width - left - 1)}
				</Panel>
			</Box>
			{below > PANEL_INSET.rows && (
				<Panel title="Tonight" width={width} height={below}>
					<Lines lines={notes(width - PANEL_INSET.columns, below - PANEL_INSET.rows)} />
				</Panel>
			)}
		</>
	);
	const notes = (columns: number, rows: number): ReturnType<typeof feedLines> => {
		const lines = feedLines(feed, columns, rows);
		return lines.length > 0 || games > 0 ? lines : [[muted('Results and comings and goings show here.')]];
	};
	const narrow = (): ReactNode => (
		<>
			<Box height={top} flexShrink={0}>
				<Menu
					items={items.map((each, row) => (row === plan.length ? {...each, startsGroup: true} : each))}
					index={index}
					width={Math.min(width, 50)}
					height={top}
					onHighlight={moveTo}
				/>
			</Box>
			<Lines lines={feedLines(feed, Math.min(width, 50), below)} />
		</>
	);

	const moves: Action[] = [
		{binding: keys.upDown, hint: 'move'},
		...actions,
		{binding: sideKey, hint: isInPlan ? 'players' : 'game', run: () => moveTo(isInPlan ? plan.length : 0)},
		{binding: keys.ends, run: key => moveTo(key === 'home' ? 0 : items.length)},
		...(party.offers.nudge.length > 0 ? [{binding: keys.nudge, hint: 'nudge', run: () => send({type: 'nudge'})}] : []),
		{binding: keys.back, hint: code ? 'leave' : 'back', run: leave},
	];
	const invitation = code ? shorten(`Friends join with the code ${code}.`, viewport.width) : '';
	const here = people.filter(({bot, isAway}) => !bot && !isAway).length;
	const ownCode = index === 0 ? seatCodeLine(seatCode) : '';
	// A small window cuts the end off, and a guest's code matters more than who plays.
	const sentences = party.whyNotStart ? [item.explanation, ownCode] : [ownCode, item.explanation];
	return (
		<Page
			title="Parlor"
			details={[...(code ? [`Table ${code}`] : []), games > 0 ? `${counted(games, 'game')} played` : 'New game']}
			corner={code && `${here} here`}
			controls={centred([{text: invitation, bold: true}], viewport.width)}
			status={sentences.filter(Boolean).join(' ')}
			hasOwnNews={below > (isWide ? PANEL_INSET.rows : 1)}
			actions={moves}
		>
			<Box
				flexDirection="column"
				flexGrow={1}
				justifyContent="center"
				alignSelf="center"
				width={isWide ? width : Math.min(width, 50)}
			>
				{isWide ? wide() : narrow()}
			</Box>
		</Page>
	);
}

/** The host starts. The others say that they are ready, which starts a rematch by itself. */
function useStartItem({isHost, whyNotStart, offers, table, people, goesOnAt}: PartySnapshot): MenuItem {
	const send = useSend();
	const seconds = useSecondsUntil(goesOnAt);
	const host = people.find(person => person.isHost)?.name ?? 'The host';
	const names = people.filter(({place}) => place === 'seated').map(({name}) => shorten(name, 12));
	const countdown = seconds === undefined ? undefined : `The next game begins within ${seconds} s.`;
	if (isHost) {
		return {
			id: 'start',
			label: 'Start the game',
			explanation: whyNotStart ?? countdown ?? `For ${listed(names, 'and')}.`,
			hint: !whyNotStart && 'start',
			choose: () => send({type: 'start'}),
		};
	}
	return {
		id: 'start',
		label: offers.ready ? "I'm ready" : `Waiting for ${shorten(host, 12)}`,
		explanation: whyNotStart ?? countdown ?? `${host} ${table ? 'may change' : 'chooses'} the game, and starts it.`,
		hint: offers.ready && 'ready',
		choose: () => offers.ready && send({type: 'ready'}),
	};
}
