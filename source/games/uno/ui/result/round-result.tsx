import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {StoryLine} from '../../../../core/story.js';
import {type Message, msg, sentences} from '../../../../messages/message.js';
import {palette} from '../../../../terminal/palette.js';
import {widthOf} from '../../../../terminal/width.js';
import {itemAt} from '../../../../utils/lists.js';
import {Banner} from '../../../../widgets/art/banner.js';
import {MAX_FRAMES} from '../../../../widgets/art/use-motion.js';
import type {BoardProps} from '../../../../widgets/board.js';
import {Page} from '../../../../widgets/page/page.js';
import {useViewport} from '../../../../widgets/page/viewport.js';
import {Portrait, portraitSizes} from '../../../../widgets/people/portrait.js';
import {Fitting} from '../../../../widgets/text/fitting.js';
import {Translated} from '../../../../widgets/text/translated.js';
import {useTranslate} from '../../../../widgets/text/translation.js';
import {cardPiece} from '../../messages/pieces.js';
import {isForPlaces} from '../../rules/mode.js';
import type {Ending, UnoView} from '../../view/view.js';
import {Card} from '../cards/card.js';
import {lastDealOf} from '../table/deeds.js';
import {factsOf} from './facts.js';
import {Standings} from './standings.js';

const LAST_CARD = {width: 13, height: 8};

/** The end of a round, or of the game: who won and how, where everybody stands, and what stood out. */
export function RoundResult(props: BoardProps<UnoView> & {readonly motion: number | undefined}): ReactNode {
	const {view, seats, home, isYou, wholeStory: story, frame, motion} = props;
	const t = useTranslate();
	const phase = view.phase as Ending;
	const {width: full, height} = useViewport();
	const width = Math.min(full, 114);
	const names = useMemo(() => seats.map(({name}) => name), [seats]);
	const isGameOver = phase.kind === 'gameOver';
	const facts = useMemo(
		() => factsOf(isGameOver ? story : story.slice(lastDealOf(story)), names),
		[story, isGameOver, names],
	);

	// In the order of the seats, as every other line about the result has them.
	const winners = [...names.keys()].filter(seat => seat === phase.winner || seat === phase.partner);
	const isOwn = isYou && home !== undefined && winners.includes(home);
	const winner = {name: itemAt(names, phase.winner), isYou: isYou && phase.winner === home};
	const lastCard = lastCardOf(view, phase, story);
	const ending = howItEnded(view, phase, winner, lastCard);
	const {avatar, bot} = itemAt(seats, phase.winner);

	// The standings come first. What is left goes to the banner, then the facts, then air between them.
	const endingRows = widthOf(t(ending)) > width ? 2 : 1;
	const tableRows = Math.min(height - endingRows, seats.length + 1);
	const spare = height - endingRows - tableRows;
	const bannerRows = [12, 8, 6, 4, 3].find(rows => rows <= spare - (rows > 4 ? rows / 2 + 1 : 1)) ?? 0;
	const hasFacts = facts.length > 0 && spare > bannerRows + Math.sign(bannerRows);
	const gap = spare - bannerRows > 4 ? 1 : 0;
	const portrait = width < 70 || bannerRows < 3 ? undefined : bannerRows >= 6 ? 'medium' : 'small';
	const hasCard = lastCard !== undefined && width >= 100 && bannerRows >= LAST_CARD.height;
	const bannerWidth = width - (portrait ? portraitSizes[portrait].width + 2 : 0) - (hasCard ? LAST_CARD.width + 2 : 0);

	const won = {names: winners.map(seat => itemAt(names, seat)), count: winners.length};
	const {points} = phase;
	// Each list has the best first, for the banner to take the first that fits.
	const gameTexts = isOwn
		? [t('result.youWin')]
		: [t('result.win', won), t('uno.result.names', {names: won.names}), t('uno.result.winners', {count: won.count})];
	const roundTexts = [
		isOwn ? t('uno.result.yourRound') : t('uno.result.theirRound', {names: won.names, points}),
		t('uno.result.roundOver'),
		`+${points}`,
	];
	const texts = isGameOver ? gameTexts : roundTexts;
	const scored = {round: view.round, points: msg('uno.points', {count: points})};
	const status = t(
		sentences(
			isOwn ? msg('uno.result.youWinRound', scored) : msg('uno.result.theyWinRound', {...won, ...scored}),
			msg('uno.result.target', {target: view.rules.target}),
		),
	);

	return (
		<Page {...frame} status={frame.status ?? status}>
			<Box flexDirection="column" flexGrow={1} justifyContent="center">
				<Box flexDirection="column" alignItems="center" rowGap={gap}>
					{bannerRows > 0 && (
						<Box alignItems="center" columnGap={2} flexShrink={0} marginBottom={1 - gap}>
							{portrait && <Portrait {...avatar} bot={bot} size={portrait} />}
							<Banner
								texts={texts}
								width={bannerWidth}
								height={bannerRows}
								isCheered={isGameOver ? isOwn || !isYou : isOwn}
								motion={motion}
							/>
							{hasCard && <Card text={lastCard} {...LAST_CARD} />}
						</Box>
					)}
					<Box height={endingRows} flexShrink={0} overflow="hidden">
						<Translated message={ending} />
					</Box>
					<Standings
						view={view}
						hands={phase.hands}
						seats={seats}
						gains={seats.map((_, seat) => (winners.includes(seat) ? points : 0))}
						grown={motion === undefined ? 1 : motion / MAX_FRAMES}
						hasTally={isGameOver && seats.some(({wins}) => wins)}
						width={width}
						height={height - endingRows - bannerRows - Number(hasFacts) - (gap ? 3 : Math.sign(bannerRows))}
					/>
					{hasFacts && (
						<Fitting columnGap={1} justifyContent="center" flexShrink={0}>
							{facts.slice(0, 2).map((fact, index) => (
								<Box key={index}>
									<Translated message={fact} color={palette.muted} wrap="truncate" />
								</Box>
							))}
						</Fitting>
					)}
				</Box>
			</Box>
		</Page>
	);
}

/** The card that the winner went out with. Where play goes on after that, the top card is somebody else's. */
function lastCardOf({top, rules}: UnoView, phase: Ending, story: readonly StoryLine[]): string | undefined {
	if (phase.blocked || phase.walkover || phase.lastLeft || isForPlaces(rules) || rules.win === 'next-turn')
		return undefined;
	// A flip card has turned itself under.
	return story.findLast(({cue}) => cue?.kind === 'play' || cue?.kind === 'jump')?.cue?.piece ?? top;
}

function howItEnded(
	view: UnoView,
	phase: Ending,
	winner: {readonly name: string; readonly isYou: boolean},
	lastCard: string | undefined,
): Message {
	if (phase.blocked) return msg('uno.result.blocked');
	if (phase.walkover || phase.lastLeft) return msg('uno.result.walkover', winner);
	const scorer = {...winner, hasScore: view.rules.target > 0, points: phase.points};
	return lastCard === undefined
		? msg('uno.result.firstOut', scorer)
		: msg('uno.result.outWith', {...scorer, card: cardPiece(lastCard)});
}
