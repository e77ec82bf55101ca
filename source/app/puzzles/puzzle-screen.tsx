import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {msg, sentences} from '../../messages/message.js';
import type {Command} from '../../protocol/commands.js';
import type {PuzzleSnapshot} from '../../puzzles/trainer.js';
import {directionOf} from '../../settings/keymap.js';
import {widthOf} from '../../terminal/width.js';
import {itemAt, wrapIndex} from '../../utils/lists.js';
import {capitalized} from '../../utils/text.js';
import {Buttons} from '../../widgets/buttons.js';
import {type Binding, bindings} from '../../widgets/keys/bindings.js';
import {useGuard} from '../../widgets/keys/use-guard.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import type {PageProps} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {FootContext, SideWidthContext, useViewport} from '../../widgets/page/viewport.js';
import {Sentences} from '../../widgets/text/fitting.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame, useSend} from '../connection.js';
import {BoardScope} from '../game/board-scope.js';
import {useLabels} from '../game/use-labels.js';
import {UnderRules} from '../under-rules.js';

const hintKey: Binding = {...bindings.tip, help: msg('help.puzzleHint')};

interface PuzzleScreenProps {
	/** What sets another, once this one is over. */
	readonly another?: Command | undefined;
	/** Called once the move has been found or given away. */
	readonly onAnswered?: () => void;
}

/** The puzzle that the snapshot has. It is put away with the screen. */
export function PuzzleScreen({another, onAnswered}: PuzzleScreenProps): ReactNode {
	const {client, snapshot} = useConnection();
	useEffect(() => () => void client.send({type: 'stopPuzzle'}), [client]);
	const stage = snapshot.puzzle?.stage;
	useEffect(() => {
		if (stage === 'solved' || stage === 'missed') onAnswered?.();
	}, [stage, onAnswered]);
	if (!snapshot.puzzle) return null;
	return (
		<SideWidthContext value={0}>
			<FootContext value={2}>
				<PuzzlePage puzzle={snapshot.puzzle} another={another} />
			</FootContext>
		</SideWidthContext>
	);
}

function PuzzlePage({puzzle, another}: PuzzleScreenProps & {readonly puzzle: PuzzleSnapshot}): ReactNode {
	const {moment, seat, stage, step} = puzzle;
	const {definition: game, Board} = useGame(moment.game);
	const {seats, t} = useLabels(moment);
	const send = useSend();
	const {push, pop} = useScreens();
	const ending = useEnding(puzzle, another);
	const isOpen = stage === 'open';
	const hint = !puzzle.tip && (puzzle.isHintSpent ? t('hint.showMove') : t('hint.hint'));
	const giveHint = (): void => send({type: 'puzzleHint'});
	const showMenu = (): void => push(<PuzzleMenu title={t(puzzle.title)} hint={hint} onHint={giveHint} />);
	const frame: PageProps = {
		title: t(puzzle.title),
		details: [capitalized(t(puzzle.name)), t(puzzle.gameTitle)],
		status: t(puzzle.text),
		...ending,
		actions: ending?.actions
			? [...ending.actions, {binding: bindings.back, hint: t('hint.back'), run: pop}]
			: [
					{binding: hintKey, hint, run: giveHint},
					{binding: bindings.menu, hint: t('hint.menu'), run: showMenu},
				],
	};
	return (
		<UnderRules game={game.id} rules={moment.rules}>
			<BoardScope Board={Board} seats={seats} t={t}>
				<Board
					key={puzzle.number}
					view={moment.view}
					seats={seats}
					home={seat}
					openViews={puzzle.openViews}
					isYou
					draws={0}
					outcome={moment.outcome}
					story={moment.story}
					cues={moment.cues}
					wholeStory={[]}
					length={moment.length}
					step={isOpen ? moment.length : -step}
					onMove={isOpen ? move => send({type: 'puzzleMove', move}) : undefined}
					onCall={isOpen ? ([move = '']) => send({type: 'puzzleMove', move}) : undefined}
					tip={puzzle.tip}
					lesson={puzzle.lesson}
					curtain={undefined}
					frame={frame}
				/>
			</BoardScope>
		</UnderRules>
	);
}

interface PuzzleMenuProps {
	readonly title: string;
	/** What asking for help would give, if there is any left. */
	readonly hint: string | false;
	readonly onHint: () => void;
}

/** The way to a hint by arrows and Enter, which is the only one where letters are talk. */
function PuzzleMenu({title, hint, onHint}: PuzzleMenuProps): ReactNode {
	const t = useTranslate();
	const {pop} = useScreens();
	const closingFor = (run: () => void) => (): void => {
		pop();
		run();
	};
	const items: MenuItem[] = [
		{label: t('game.continue'), choose: pop},
		...(hint ? [{label: capitalized(hint), explanation: t('help.puzzleHint'), choose: closingFor(onHint)}] : []),
		{label: t('puzzle.leave'), choose: closingFor(pop)},
	];
	return <MenuPage title={title} details={[t('game.menu')]} items={items} onBack={pop} />;
}

/** The foot once a try is over: what came of it, and what to do next. */
function useEnding(
	{stage, step, text, outlook}: PuzzleSnapshot,
	another: Command | undefined,
): Pick<PageProps, 'status' | 'news' | 'hasOwnNews' | 'actions'> | undefined {
	const t = useTranslate();
	const {width} = useViewport('table');
	const send = useSend();
	const {pop} = useScreens();
	const [cursor, setCursor] = useState({step, index: 0});
	useGuard(stage !== 'open' && step);
	if (stage === 'open') return undefined;

	const choices: MenuItem[] = [
		...(stage === 'refuted' ? [{label: t('puzzle.retry'), choose: () => send({type: 'retryPuzzle'})}] : []),
		...(another && stage !== 'refuted' ? [{label: t('puzzle.another'), choose: () => send(another)}] : []),
		{label: t('common.back'), choose: pop},
	];
	const index = cursor.step === step ? cursor.index : 0;
	const choice = itemAt(choices, index);
	const both = t(sentences(text, outlook));
	const isOneRow = widthOf(both) <= width;
	return {
		news: outlook && !isOneRow ? t(outlook) : undefined,
		hasOwnNews: true,
		status: (
			<Box flexDirection="column">
				<Box height={1} overflow="hidden" flexDirection="column">
					<Sentences text={isOneRow ? both : t(text)} isCentred bold />
				</Box>
				<Buttons buttons={choices.map(({label}) => ({label}))} selected={index} width={width} />
			</Box>
		),
		actions: [
			{
				binding: bindings.leftRight,
				hint: choices.length > 1 && t('hint.choose'),
				run: intent => setCursor({step, index: wrapIndex(index + directionOf(intent).x, choices.length)}),
			},
			{binding: bindings.choose, hint: choice.choose !== pop && choice.label.toLowerCase(), run: choice.choose},
		],
	};
}
