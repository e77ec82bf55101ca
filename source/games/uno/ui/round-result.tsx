import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {shorten, widthOf, wrapWithin} from '../../../terminal/text.js';
import {counted, listed} from '../../../utils/text.js';
import {BANNER_ROWS, Banner} from '../../../widgets/art/banner.js';
import {MAX_FRAMES} from '../../../widgets/art/use-motion.js';
import type {BoardProps} from '../../../widgets/board.js';
import {Page} from '../../../widgets/page.js';
import {centred, type Line, Lines, lineWidth, muted} from '../../../widgets/spans.js';
import {useViewport} from '../../../widgets/viewport.js';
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
	const {view, seats, home, isYou, wholeStory, length, frame, motion} = props;
	const phase = view.phase as Ending;
	const {width: full, height} = useViewport();
	const width = Math.min(full, 114);
	const names = useMemo(() => seats.map(({name}) => name), [seats]);
	const isGameOver = phase.kind === 'gameOver';
	const facts = useMemo(() => {
		const story = length > 0 ? wholeStory() : [];
		return factsOf(isGameOver ? story : story.slice(story.findLastIndex(({cue}) => cue?.kind === 'deal')), names);
	}, [wholeStory, length, isGameOver, names]);

	// In the order of the seats, as every other line about the result has them.
	const winners = [...names.keys()].filter(seat => seat === phase.winner || seat === phase.partner);
	const isOwn = isYou && home !== undefined && winners.includes(home);
	const called = (seat: number): string => (isYou && seat === home ? 'You' : (names[seat] ?? ''));
	const how = howItEnded(view, phase, called(phase.winner), width);
	const standings = standingsOf(
		view,
		seats,
		{width, height: height - how.length},
		motion === undefined ? 1 : motion / MAX_FRAMES,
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
	const told = facts.slice(0, widthOf(facts.slice(0, 2).join(' ')) <= width ? 2 : 1).join(' ');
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

	const subject = listed(
		winners.map(seat => names[seat] ?? ''),
		'and',
	);
	const verb = winners.length > 1 ? 'win' : 'wins';
	const texts = isGameOver
		? isOwn
			? ['You win!']
			: [`${subject} ${verb}!`, `${subject}!`, winners.length > 1 ? 'Winners!' : 'Winner!']
		: [isOwn ? 'Your round!' : `${subject} +${phase.points}`, 'Round over', `+${phase.points}`];
	const status = `${isOwn ? 'You win' : `${subject} ${verb}`} round ${view.round} and ${counted(phase.points, 'point')}. First to ${view.rules.target} wins the game.`;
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

function howItEnded(view: UnoView, phase: Ending, winner: string, width: number): Line[] {
	const {blocked, walkover, points} = phase;
	const isYou = winner === 'You';
	const plain = (text: string, rows: number): Line[] => wrapWithin(text, width, rows).map(row => [{text: row}]);
	if (blocked) return plain('Blocked: play went in a circle with no choice, so the hand worth least wins.', 2);
	if (walkover) return plain(`${winner} ${isYou ? 'are' : 'is'} the last player left.`, 1);
	const score = view.rules.target > 0 ? ` and ${isYou ? 'score' : 'scores'} ${points}.` : '.';
	const top = lastCardOf(view, phase);
	if (top === undefined) return plain(`${winner} went out first${score}`, 1);
	const line: Line = [{text: `${winner} went out with `}, {text: ` ${top} `, ...toneOf(top)}, {text: score}];
	return lineWidth(line) <= width ? [line] : [[{text: 'The last card: '}, {text: ` ${top} `, ...toneOf(top)}]];
}
