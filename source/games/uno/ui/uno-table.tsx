import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {storySentence} from '../../../core/story.js';
import {msg, sentences} from '../../../messages/message.js';
import type {Translate} from '../../../messages/translate.js';
import {withPriority} from '../../../settings/keymap.js';
import {shorten} from '../../../terminal/text.js';
import {widthOf} from '../../../terminal/width.js';
import {clamp, itemAt} from '../../../utils/lists.js';
import {MAX_FRAMES} from '../../../widgets/art/use-motion.js';
import type {BoardProps} from '../../../widgets/board.js';
import {Buttons} from '../../../widgets/buttons.js';
import {useKeyFor} from '../../../widgets/keys/key-names.js';
import {KeymapContext, useKeymap} from '../../../widgets/keys/use-keymap.js';
import {Page} from '../../../widgets/page/page.js';
import {useNotices} from '../../../widgets/page/surroundings.js';
import {useViewport, type Viewport, WIDE_FOOT} from '../../../widgets/page/viewport.js';
import {Place} from '../../../widgets/place.js';
import {Muted} from '../../../widgets/text/styled.js';
import {useTranslate} from '../../../widgets/text/translation.js';
import {deckOf} from '../model/decks/decks.js';
import type {UnoView} from '../view/view.js';
import {Chips} from './cards/card.js';
import {Handover, HiddenHand} from './cards/curtain.js';
import {Hand, pageOf} from './cards/hand.js';
import {CHIP_WIDTH, type HandLayout, layOutHand} from './cards/hand-layout.js';
import type {CardSize} from './cards/pictures.js';
import {FlyingCards} from './moments/flying-cards.js';
import {MomentPlate} from './moments/moment-plate.js';
import {FLIGHT_FRAMES, type Script} from './moments/script.js';
import {SinceLine} from './moments/since-line.js';
import {useMoment} from './moments/use-moment.js';
import {layOutTable, MIN_RING_SPACE} from './table/geometry.js';
import {HandTitle} from './table/hand-title.js';
import {TableTop} from './table/table-top.js';
import {Picker} from './turn/picker.js';
import {choiceStatus, stakesOf, statusOf} from './turn/status.js';
import {useAutoPass} from './turn/use-auto-pass.js';
import {useNumberKeys} from './turn/use-number-keys.js';
import {colorKeysOf, useTurn} from './turn/use-turn.js';
import {useSeats} from './use-seats.js';

type Props = BoardProps<UnoView> & {readonly script: Script; readonly motion: number | undefined};

/** The rows for the hand. Somebody who sees none needs no more than its title's row. */
function handRows({width, height}: Viewport, cards: number | undefined): number {
	if (cards === undefined) return 0;
	const chipRows = clamp(Math.ceil(cards / Math.floor(width / CHIP_WIDTH)), 2, 4);
	return height >= 40 ? 12 : height >= 30 ? 9 : height >= 20 ? 7 : height >= 15 ? 6 : chipRows;
}

/** A round in play: the table, the hand under it, and what has happened since its holder's turn. */
export function UnoTable(props: Props): ReactNode {
	const {view, seats: labels, home, story, cues, length, onMove, curtain, lesson, frame, script, motion} = props;
	const t = useTranslate();
	const keyFor = useKeyFor();
	const {notice} = useNotices();
	const viewport = useViewport('table');
	const {width} = viewport;
	const holder = view.seat ?? props.holder ?? home;
	const isHotSeat = labels.filter(({number}) => number !== undefined).length > 1;

	const rows = handRows(viewport, holder === undefined ? undefined : view.handSizes[holder]);
	const hasRing = width >= MIN_RING_SPACE.width && viewport.height - rows - 2 >= MIN_RING_SPACE.height;
	const height = viewport.height - rows - (hasRing ? 2 : 1);
	const layout = useMemo(() => layOutHand(view.hand, width, rows), [view.hand, width, rows]);
	const isRevealing = view.challenged !== undefined;
	const {isTwoSided} = deckOf(view.rules);
	const showsFaces = isTwoSided || props.openViews !== undefined;
	const geometry = useMemo(
		() => layOutTable({width, height, isRevealing, hasRing, showsFaces, isTwoSided}, labels.length, home, isHotSeat),
		[width, height, isRevealing, hasRing, showsFaces, isTwoSided, labels.length, home, isHotSeat],
	);

	const latest = useMoment(story, cues.length, length);
	const seats = useSeats({...props, holder}, latest);
	const names = useMemo(() => labels.map(({name}) => name), [labels]);
	const numbers = useNumberKeys(props);
	const tip = lesson ? {move: lesson.better} : props.tip;
	const turn = useTurn({...props, tip, onMove: numbers.choice ? undefined : onMove}, layout.perRow);
	useAutoPass(props);

	const {cursor} = turn;
	const choice = numbers.choice ?? turn.choice;
	const isLanding = motion !== undefined && motion < FLIGHT_FRAMES && script.flights.some(({to}) => to === 'top');
	const isTurning = motion !== undefined && script.turnsCards;
	const moment = choice || lesson || isLanding || isTurning ? undefined : latest;
	const hasCursor = (onMove ?? lesson) !== undefined && cursor.row === 'cards';
	const isRaised = layout.kind !== 'chips' && !viewport.isCompact;
	const status = choice
		? choiceStatus(choice, view, keyFor)
		: statusOf(props, isRaised, hasCursor ? view.hand[cursor.card] : undefined);
	const buttons = !choice && turn.buttons.length > 0 && (
		<Buttons
			buttons={turn.buttons}
			selected={cursor.row === 'buttons' ? cursor.button : undefined}
			width={width < WIDE_FOOT ? width : Math.min(width / 2, width - widthOf(notice ?? '') - 2)}
		/>
	);
	// A foot of one row has no room for the stakes beside its buttons.
	const stakes = viewport.foot === 1 && !choice && stakesOf(view);
	const aside = pagingNote(view, cursor.card, layout, t) ?? (stakes ? t(stakes) : '');
	// What no seat did, such as an undo, is told in the header.
	const last = story.at(-1);
	const untold = last && !last.cue && viewport.side === 0 ? t(storySentence(last)) : undefined;
	const you = props.isYou || isHotSeat ? holder : undefined;
	const recap = (space: CardSize): ReactNode =>
		view.challenged ? (
			<ChallengedHand {...view.challenged} names={names} width={space.width} />
		) : (
			<SinceLine story={story} names={names} seat={you} width={space.width} rows={space.height} />
		);

	const keymap = useKeymap();
	const colorIntents = choice && colorKeysOf(choice)?.intents;
	const ownKeys = useMemo(() => (colorIntents ? withPriority(keymap, colorIntents) : keymap), [keymap, colorIntents]);
	const page = (
		<Page
			{...frame}
			kind="table"
			controls={frame.controls ?? buttons}
			status={frame.status ?? t(sentences(...status))}
			news={frame.news ?? untold}
			actions={
				numbers.choice
					? [...numbers.actions, ...frame.actions]
					: [...turn.actions, ...numbers.actions, ...frame.actions]
			}
		>
			<TableTop
				view={view}
				seats={seats}
				geometry={geometry}
				height={height}
				isLanding={isLanding}
				turning={script.turnsRing && motion !== undefined ? 2 * (MAX_FRAMES - motion) : 0}
				isCovered={choice !== undefined || moment !== undefined}
			/>
			{holder === undefined ? (
				<Box height={1} flexShrink={0} justifyContent="center">
					<Muted wrap="truncate">{curtain?.text}</Muted>
				</Box>
			) : (
				<>
					<HandTitle
						holder={itemAt(seats, holder)}
						isShown={view.seat !== undefined}
						bottom={isHotSeat && hasRing && home !== undefined ? seats[home] : undefined}
						aside={aside && <Muted>{aside}</Muted>}
						asideWidth={widthOf(aside)}
						width={width}
					/>
					<Box flexDirection="column" height={rows} flexShrink={0}>
						{view.seat !== undefined ? (
							<Hand
								cards={turn.cards}
								layout={layout}
								focus={cursor.card}
								hasCursor={hasCursor}
								isActive={
									onMove !== undefined && !choice && (view.moves.length > 0 || turn.cards[cursor.card]?.fits === true)
								}
							/>
						) : curtain?.kind === 'handover' && !choice ? (
							<Handover person={itemAt(labels, holder)} advice={curtain.text} width={width} height={rows} />
						) : (
							<HiddenHand
								count={itemAt(view.handSizes, holder)}
								text={curtain?.kind === 'hidden' ? curtain.text : ''}
								width={width}
								height={rows}
							/>
						)}
					</Box>
				</>
			)}
			{hasRing && (
				<Box height={1} flexShrink={0}>
					{recap({width, height: 1})}
				</Box>
			)}
			{geometry.story && !choice && !moment && (
				<Place {...geometry.story} alignItems="flex-end" overflow="hidden">
					{recap(geometry.story)}
				</Place>
			)}

			{moment && (
				<Place {...geometry.list} alignItems={hasRing ? 'center' : 'flex-start'}>
					<MomentPlate
						moment={moment}
						names={names}
						you={props.isYou ? holder : undefined}
						width={geometry.list.width}
						height={Math.min(geometry.list.height, 13)}
					/>
				</Place>
			)}
			{motion !== undefined && !choice && (
				<FlyingCards script={script} frame={motion} geometry={geometry} width={width} height={height + 1} />
			)}
			{choice && (
				<Place
					{...geometry.list}
					alignItems={hasRing ? 'center' : 'flex-start'}
					justifyContent={hasRing ? 'center' : 'flex-start'}
				>
					<Picker
						choice={choice}
						view={view}
						seats={labels}
						height={geometry.list.height}
						onHighlight={numbers.choice ? numbers.highlight : turn.highlight}
						onSelect={numbers.choice ? numbers.select : move => onMove?.(move)}
					/>
				</Place>
			)}
		</Page>
	);
	return <KeymapContext value={ownKeys}>{page}</KeymapContext>;
}

/** How many cards are on other pages, or else what the chips' mark means. */
function pagingNote({hand}: UnoView, focus: number, layout: HandLayout, t: Translate): string | undefined {
	const [first, end] = pageOf(focus, hand.length, layout);
	const paging = [
		first > 0 && `◄ ${first}`,
		end < hand.length && `${t('uno.screen.moreCards', {count: hand.length - end})} ►`,
	]
		.filter(Boolean)
		.join('  ');
	return paging || (layout.kind === 'chips' && hand.length > 0 ? t('uno.screen.fitsLegend') : undefined);
}

/** For the one who may see it. */
function ChallengedHand({
	seat,
	bluff,
	hand,
	names,
	width,
}: NonNullable<UnoView['challenged']> & {readonly names: readonly string[]; readonly width: number}): ReactNode {
	const t = useTranslate();
	const name = shorten(itemAt(names, seat), clamp(width - 24, 3, 12));
	const lead = t(
		sentences(
			msg(bluff ? 'uno.screen.bluff' : 'uno.screen.noBluff'),
			msg(hand.length > 0 ? 'uno.screen.held' : 'uno.screen.heldNothing', {name}),
		),
	);
	return (
		<Box columnGap={1}>
			<Text bold>{lead}</Text>
			<Chips cards={hand} width={width - widthOf(lead) - 1} />
		</Box>
	);
}
