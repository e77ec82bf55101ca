import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {counted, listed} from '../../../core/words.js';
import {shorten, widthOf, wrapWithin} from '../../../terminal/text.js';
import {BANNER_ROWS, Banner} from '../../../widgets/banner.js';
import type {BoardProps} from '../../../widgets/board.js';
import {Page} from '../../../widgets/page.js';
import {centred, type Line, Lines, lineWidth, muted} from '../../../widgets/spans.js';
import {MOST_FRAMES} from '../../../widgets/use-motion.js';
import {useViewport} from '../../../widgets/viewport.js';
import type {UnoView} from '../view/view.js';
import {toneOf} from './cards/tones.js';
import {factsOf} from './facts.js';
import {standingsLines} from './standings.js';

type Ending = Extract<UnoView['phase'], {readonly hands: unknown}>;

/** Between the banner, the last card, the standings and the facts. */
const MOST_GAPS = 3;

/** The end of a round, or of the game: who won and how, where everybody stands, and what stood out. */
export function RoundResult(props: BoardProps<UnoView> & {readonly motion: number | undefined}): ReactNode {
	const {view, seats, home, isYou, wholeStory, length, frame, motion} = props;
	const phase = view.phase as Ending;
	const {width: full, height} = useViewport();
	const width = Math.min(full, 96);
	const names = useMemo(() => seats.map(({name}) => name), [seats]);
	const isGameOver = phase.kind === 'gameOver';
	const facts = useMemo(() => {
		const story = length > 0 ? wholeStory() : [];
		return factsOf(isGameOver ? story : story.slice(story.findLastIndex(({cue}) => cue?.kind === 'deal')), names);
	}, [wholeStory, length, isGameOver, names]);

	const winners = [phase.winner, phase.partner ?? []].flat();
	const isOwn = isYou && home !== undefined && winners.includes(home);
	const called = (seat: number): string => (isYou && seat === home ? 'You' : (names[seat] ?? ''));
	const how = howItEnded(view, phase, called(phase.winner), width);
	const table = standingsLines(
		view,
		names,
		{width, height: height - how.length},
		motion === undefined ? 1 : motion / MOST_FRAMES,
	);

	// What is left goes to the banner, then the facts, then the gaps between them.
	let spare = height - how.length - table.length;
	const take = (rows: number): number => {
		const taken = spare >= rows ? rows : 0;
		spare -= taken;
		return taken;
	};
	// Large letters fill their rows to the edge, so they need the gaps too.
	const bannerRows = take(spare >= BANNER_ROWS.large + MOST_GAPS + 1 ? BANNER_ROWS.large : BANNER_ROWS.small);
	const told = facts.slice(0, widthOf(facts.slice(0, 2).join(' ')) <= width ? 2 : 1).join(' ');
	const factRows = take(told ? 1 : 0);
	const gaps = take(Math.sign(bannerRows) + 1 + factRows) > 0 ? 1 : 0;
	const underBanner = gaps === 0 && bannerRows > 0 ? take(1) : 0;

	const subject = listed(
		winners.map(seat => names[seat] ?? ''),
		'and',
	);
	const verb = winners.length > 1 ? 'win' : 'wins';
	const texts = isGameOver
		? isOwn
			? ['You win!']
			: [`${subject} ${verb}!`, `${subject}!`, 'Game over']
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

function howItEnded({top, rules}: UnoView, {blocked, walkover, points}: Ending, winner: string, width: number): Line[] {
	const isYou = winner === 'You';
	const plain = (text: string, rows: number): Line[] => wrapWithin(text, width, rows).map(row => [{text: row}]);
	if (blocked) return plain('Blocked: play went in a circle with no choice, so the hand worth least wins.', 2);
	if (walkover) return plain(`${winner} ${isYou ? 'are' : 'is'} the last player left.`, 1);
	const score = rules.target > 0 ? ` and ${isYou ? 'score' : 'scores'} ${points}.` : '.';
	// Where play goes on after the first is out, the top card is somebody else's last.
	if (rules.mode === 'places' || rules.win === 'next-turn' || top === undefined)
		return plain(`${winner} went out first${score}`, 1);
	const line: Line = [{text: `${winner} went out with `}, {text: ` ${top} `, ...toneOf(top)}, {text: score}];
	return lineWidth(line) <= width ? [line] : [[{text: 'The last card: '}, {text: ` ${top} `, ...toneOf(top)}]];
}
