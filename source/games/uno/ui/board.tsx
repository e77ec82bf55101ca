import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {storySentence} from '../../../core/story.js';
import {msg, sentences} from '../../../messages/message.js';
import type {Translate} from '../../../messages/translate.js';
import {shorten} from '../../../terminal/text.js';
import {widthOf} from '../../../terminal/width.js';
import {clamp, itemAt} from '../../../utils/lists.js';
import {MAX_FRAMES, useMotion} from '../../../widgets/art/use-motion.js';
import type {BoardProps} from '../../../widgets/board.js';
import {buttonRow} from '../../../widgets/buttons.js';
import {bindings} from '../../../widgets/keys/bindings.js';
import {useKeyFor} from '../../../widgets/keys/key-names.js';
import {Page} from '../../../widgets/page.js';
import {Place} from '../../../widgets/place.js';
import {fitting, gap, type Line, Lines, lineWidth, muted, spread, strong} from '../../../widgets/spans.js';
import {useTranslate} from '../../../widgets/translation.js';
import {useViewport, type Viewport} from '../../../widgets/viewport.js';
import type {UnoView} from '../view/view.js';
import {chipLines} from './cards/chips.js';
import {Curtain} from './cards/curtain.js';
import {Hand, pageOf} from './cards/hand.js';
import {CHIP_WIDTH, type HandLayout, layOutHand} from './cards/hand-layout.js';
import {toneOf} from './cards/tones.js';
import {Picker} from './picker.js';
import {RoundResult} from './round-result.js';
import {CHALLENGE_STAKES, choiceStatus, statusOf} from './status.js';
import {deedsOf} from './table/deeds.js';
import {layOutTable, ROUND} from './table/geometry.js';
import {Motion} from './table/motion.js';
import {FLIGHT_FRAMES, scriptOf} from './table/script.js';
import {deedLine, nameLine} from './table/seat.js';
import {badgeSpan, type SeatState, seatState} from './table/seat-state.js';
import {TableTop} from './table/table-top.js';
import {useTurn} from './use-turn.js';

type Props = BoardProps<UnoView>;

export function UnoBoard(props: Props): ReactNode {
	const {view, frame, cues, length} = props;
	const t = useTranslate();
	const {target} = view.rules;
	const details = [
		...(target > 0 ? [t('uno.screen.round', {round: view.round})] : []),
		...(frame.details ?? []),
		...(target > 0 ? [t('uno.screen.target', {target})] : []),
	];
	const isOver = 'hands' in view.phase;
	const script = useMemo(() => scriptOf(cues, view), [cues, view]);
	const motion = useMotion(length, isOver ? MAX_FRAMES : script.frames);
	const shared = {...props, frame: {...frame, details}, motion};
	return isOver ? <RoundResult {...shared} /> : <UnoTable {...shared} script={script} />;
}

UnoBoard.toneOf = toneOf;

/** The rows for the hand, under the row with its owner's name. Somebody who sees no hand needs only a line. */
function handRows({width, height}: Viewport, cards: number | undefined): number {
	if (cards === undefined) return 0;
	const chipRows = clamp(Math.ceil(cards / Math.floor(width / CHIP_WIDTH)), 2, 4);
	return height >= 40 ? 12 : height >= 30 ? 9 : height >= 19 ? 7 : height >= 15 ? 6 : chipRows;
}

function UnoTable(
	props: Props & {readonly script: ReturnType<typeof scriptOf>; readonly motion: number | undefined},
): ReactNode {
	const {view, seats: labels, home, story, cues, onMove, curtain, lesson, frame, script, motion} = props;
	const t = useTranslate();
	const keyFor = useKeyFor();
	const viewport = useViewport('table');
	const {width} = viewport;
	const owner = view.seat ?? home;
	const rows = handRows(viewport, owner === undefined ? undefined : view.handSizes[owner]);
	// A foot of two rows keeps its own distance from the hand.
	const below = viewport.foot === 1 && viewport.height - rows > ROUND.height + 2 ? 1 : 0;
	const height = viewport.height - rows - 1 - below;
	const layout = useMemo(() => layOutHand(view.hand, width, rows), [view.hand, width, rows]);
	const isRevealing = view.challenged !== undefined;
	const geometry = useMemo(
		() => layOutTable({width, height, isRevealing}, labels.length, home),
		[width, height, isRevealing, labels.length, home],
	);
	const seats = useMemo(() => {
		const deeds = deedsOf(story, cues.length, home, t);
		return labels.map((label, seat) => seatState(view, seat, label, deeds.get(seat), home, t));
	}, [view, labels, story, cues, home, t]);
	const revealWidth = geometry.story?.width ?? Math.floor(width * 0.6);
	const revealed = useMemo(() => revealedLines(view, seats, revealWidth, t), [view, seats, revealWidth, t]);
	const tip = lesson ? {move: lesson.better} : props.tip;
	const turn = useTurn({...props, tip}, layout.kind === 'chips' ? layout.perRow : Math.max(1, view.hand.length));
	const {cursor, choice} = turn;

	const status = choice ? choiceStatus(choice, keyFor) : statusOf(props, layout.kind === 'fan' && !viewport.isCompact);
	const buttons = buttonRow(
		choice ? [] : turn.buttons,
		cursor.row === 'buttons' ? cursor.button : undefined,
		viewport.foot > 1 ? width : width / 2,
	);
	const paging = pagingLine(view, cursor.card, layout, t);
	// A foot of one row has no room for them beside its buttons.
	const stakes = viewport.foot === 1 && status.includes(CHALLENGE_STAKES) ? [muted(t(CHALLENGE_STAKES))] : [];
	const aside = geometry.ring && revealed[0] ? revealed[0] : paging.length > 0 ? paging : stakes;
	// What no seat did, such as an undo, shows at no seat.
	const last = story.at(-1);
	const untold = last && !last.cue && !geometry.story && viewport.side === 0 ? t(storySentence(last)) : undefined;
	const isLanding = motion !== undefined && motion < FLIGHT_FRAMES && script.flights.some(({to}) => to === 'top');
	return (
		<Page
			{...frame}
			kind="table"
			controls={frame.controls ?? buttons}
			status={frame.status ?? t(sentences(...status))}
			news={frame.news ?? untold}
			actions={[...turn.actions, ...frame.actions]}
		>
			<TableTop
				view={view}
				seats={seats}
				home={home}
				story={story}
				revealed={revealed}
				geometry={geometry}
				height={height}
				isLanding={isLanding}
				turning={script.turnsRing && motion !== undefined ? 2 * (MAX_FRAMES - motion) : 0}
				isCovered={choice !== undefined}
			/>
			{owner === undefined ? (
				<Box justifyContent="center">
					<Lines lines={[[muted(shorten(curtain?.join(' ') ?? '', width))]]} />
				</Box>
			) : (
				<>
					<Lines
						lines={[
							spread(
								ownLine(itemAt(seats, owner), view.seat !== undefined, width - lineWidth(aside) - 1, t),
								aside,
								width,
							),
						]}
					/>
					{view.seat === undefined ? (
						<Curtain
							isActive={frame.actions.some(({binding}) => binding === bindings.reveal)}
							sentences={curtain ?? []}
							count={itemAt(view.handSizes, owner)}
							width={width}
							height={rows}
						/>
					) : (
						<Hand
							cards={turn.cards}
							layout={layout}
							focus={cursor.card}
							hasCursor={(onMove ?? lesson) !== undefined && cursor.row === 'cards'}
							isActive={
								onMove !== undefined && !choice && (view.moves.length > 0 || turn.cards[cursor.card]?.fits === true)
							}
							width={width}
							height={rows}
						/>
					)}
				</>
			)}
			{motion !== undefined && !choice && (
				<Motion script={script} frame={motion} geometry={geometry} width={width} height={height + 1} />
			)}
			{choice && (
				<Place
					{...geometry.list}
					flexDirection="column"
					alignItems={geometry.ring ? 'center' : 'flex-start'}
					justifyContent={geometry.ring ? 'center' : 'flex-start'}
				>
					<Picker
						choice={choice}
						view={view}
						seats={labels}
						height={geometry.list.height}
						onHighlight={turn.highlight}
						onSelect={move => onMove?.(move)}
					/>
				</Place>
			)}
		</Page>
	);
}

/** The seat at the bottom, in one row. */
function ownLine(seat: SeatState, isShown: boolean, width: number, t: Translate): Line {
	const badge = seat.badge ? [gap(1), badgeSpan(seat.badge, true, t)] : [];
	const standing = seat.score === undefined ? seat.standing : t('uno.points', {count: seat.score});
	// The score can wait while a penalty needs the room.
	const name = nameLine(
		{...seat, standing: seat.penalty ? undefined : standing},
		Math.min(width - lineWidth(badge), 44),
		t,
		isShown ? name => t('uno.screen.ownHand', {name}) : undefined,
	);
	const room = width - lineWidth([...name, ...badge]) - 3;
	const deed = deedLine({...seat, tag: undefined, verb: seat.piece ? undefined : seat.verb}, room, t);
	const count = muted(` · ${t('uno.cards', {count: seat.cards})}`);
	const isCounted = badge.length === 0 && lineWidth([count, ...deed]) <= room;
	const separator = deed[0] && !deed[0].background && badge.length === 0 ? muted(' · ') : gap(2);
	return fitting([...name, ...(isCounted ? [count] : []), ...badge, separator, ...deed], width);
}

function pagingLine({hand}: UnoView, focus: number, layout: HandLayout, t: Translate): Line {
	const [first, end] = pageOf(focus, hand.length, layout);
	const paging = [
		first > 0 && `◄ ${first}`,
		end < hand.length && `${t('uno.screen.moreCards', {count: hand.length - end})} ►`,
	]
		.filter(Boolean)
		.join('  ');
	return paging
		? [strong(paging)]
		: layout.kind === 'chips' && hand.length > 0
			? [muted(t('uno.screen.fitsLegend'))]
			: [];
}

function revealedLines({challenged}: UnoView, seats: readonly SeatState[], width: number, t: Translate): Line[] {
	if (!challenged) return [];
	const name = shorten(seats[challenged.seat]?.name ?? '', clamp(width - 24, 3, 12));
	const verdict = challenged.bluff ? msg('uno.screen.bluff') : msg('uno.screen.noBluff');
	const held = challenged.hand.length > 0 ? msg('uno.screen.held', {name}) : msg('uno.screen.heldNothing', {name});
	const lead = `${t(sentences(verdict, held))} `;
	return chipLines(challenged.hand, width - widthOf(lead), 1, t).map(row => [strong(lead), ...row]);
}
