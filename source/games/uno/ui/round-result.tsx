import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {type Message, msg, sentences} from '../../../messages/message.js';
import type {Translate} from '../../../messages/translate.js';
import {shorten, wrapWithin} from '../../../terminal/text.js';
import {widthOf} from '../../../terminal/width.js';
import {itemAt} from '../../../utils/lists.js';
import {BANNER_ROWS, Banner} from '../../../widgets/art/banner.js';
import {MAX_FRAMES} from '../../../widgets/art/use-motion.js';
import type {BoardProps} from '../../../widgets/board.js';
import {Page} from '../../../widgets/page.js';
import {centred, type Line, Lines, lineWidth, muted} from '../../../widgets/spans.js';
import {useTranslate} from '../../../widgets/translation.js';
import {useViewport} from '../../../widgets/viewport.js';
import {cardPiece} from '../messages/pieces.js';
import {isForPlaces} from '../rules/mode.js';
import type {UnoView} from '../view/view.js';
import {Card} from './cards/card.js';
import {toneOf} from './cards/tones.js';
import {factsOf} from './facts.js';
import {standingsOf} from './standings.js';

type Ending = Extract<UnoView['phase'], {readonly hands: unknown}>;

/** Between the banner, the last card, the standings and the facts. */
const MAX_GAPS = 3;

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
	const facts = useMemo(() => {
		return factsOf(isGameOver ? story : story.slice(story.findLastIndex(({cue}) => cue?.kind === 'deal')), names);
	}, [story, isGameOver, names]);

	// In the order of the seats, as every other line about the result has them.
	const winners = [...names.keys()].filter(seat => seat === phase.winner || seat === phase.partner);
	const isOwn = isYou && home !== undefined && winners.includes(home);
	const winner = {name: itemAt(names, phase.winner), isYou: isYou && phase.winner === home};
	const how = howItEnded(view, phase, winner, width, t);
	const standings = standingsOf(
		view,
		seats,
		{width, height: height - how.length},
		motion === undefined ? 1 : motion / MAX_FRAMES,
		t,
	);

	// What is left goes to the banner, then the facts, the gaps between them, air between the seats, and the last card.
	let spare = height - how.length - standings.heading.length - standings.seats.flat().length;
	const take = (rows: number): number => {
		const taken = spare >= rows ? rows : 0;
		spare -= taken;
		return taken;
	};
	// Large letters fill their rows to the edge, so they need the gaps too.
	const bannerRows = take(spare >= BANNER_ROWS.large + MAX_GAPS + 1 ? BANNER_ROWS.large : BANNER_ROWS.small);
	const told = t(sentences(...facts.slice(0, widthOf(t(sentences(...facts.slice(0, 2)))) <= width ? 2 : 1)));
	const factRows = take(told ? 1 : 0);
	const gapRows = Math.sign(bannerRows) + 1 + factRows;
	const gaps = spare > gapRows ? Math.sign(take(gapRows)) : 0;
	const underBanner = gaps === 0 && bannerRows > 0 ? take(1) : 0;
	// It stays empty, to part all this from the foot.
	take(1);
	const air: Line[] = take(standings.seats.length - 1) > 0 ? [[]] : [];
	const table = [
		...standings.heading,
		...standings.seats.flatMap((lines, rank) => (rank > 0 ? [...air, ...lines] : lines)),
	];
	const lastCard = lastCardOf(view, phase);
	const hasCard = lastCard !== undefined && take(LAST_CARD.height + gaps) > 0;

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
			{/* Centred by whole rows: Yoga rounds a half row one way for a box and the other for a text. */}
			<Box flexDirection="column" paddingTop={Math.floor(spare / 2)} alignSelf="center" width={width} rowGap={gaps}>
				{bannerRows > 0 && (
					<Banner
						texts={texts}
						width={width}
						height={bannerRows}
						isCheered={isGameOver ? isOwn || !isYou : isOwn}
						motion={motion}
					/>
				)}
				{hasCard && (
					<Box alignSelf="center">
						<Card text={lastCard} {...LAST_CARD} />
					</Box>
				)}
				<Box marginTop={underBanner}>
					<Lines lines={how.map(line => centred(line, width))} />
				</Box>
				<Box alignSelf="center" width={Math.max(...table.map(lineWidth))}>
					<Lines lines={table} />
				</Box>
				{factRows > 0 && <Lines lines={[centred([muted(shorten(told, width))], width)]} />}
			</Box>
		</Page>
	);
}

/** The card that the winner went out with. Where play goes on after that, the top card is somebody else's. */
function lastCardOf({top, rules}: UnoView, {blocked, walkover}: Ending): string | undefined {
	return blocked || walkover || isForPlaces(rules) || rules.win === 'next-turn' ? undefined : top;
}

function howItEnded(
	view: UnoView,
	phase: Ending,
	winner: {readonly name: string; readonly isYou: boolean},
	width: number,
	t: Translate,
): Line[] {
	const {blocked, walkover, points} = phase;
	const plain = (message: Message, rows: number): Line[] =>
		wrapWithin(t(message), width, rows).map(row => [{text: row}]);
	const styled = (message: Message): Line =>
		t
			.parts(message)
			.map(({text, role, subject = ''}) => (role === 'piece' ? {text: ` ${text} `, ...toneOf(subject)} : {text}));
	if (blocked) return plain(msg('uno.result.blocked'), 2);
	if (walkover) return plain(msg('uno.result.walkover', winner), 1);
	const scorer = {...winner, hasScore: view.rules.target > 0, points};
	const top = lastCardOf(view, phase);
	if (top === undefined) return plain(msg('uno.result.firstOut', scorer), 1);
	const card = cardPiece(top);
	const line = styled(msg('uno.result.outWith', {...scorer, card}));
	return [lineWidth(line) <= width ? line : styled(msg('uno.result.lastCard', {card}))];
}
