import {type ReactNode, useMemo, useState} from 'react';
import {counted} from '../core/words.js';
import type {Archive, SavedFile, SavedGame} from '../storage/archive.js';
import {dateOf, describe, playersOf, recordsOf, stateOf} from '../storage/describe.js';
import {Confirm} from '../widgets/confirm.js';
import {keys} from '../widgets/keys.js';
import {Layer} from '../widgets/layer.js';
import {type MenuItem, MenuPage} from '../widgets/menu-page.js';
import {useQuit} from '../widgets/page.js';
import {Reader} from '../widgets/reader.js';
import {useRoom} from '../widgets/room.js';
import {type Line, muted} from '../widgets/spans.js';
import {fit, shorten, widthOf} from '../widgets/text.js';
import {attempt} from './attempt.js';

interface SavedGamesScreenProps {
	readonly archive: Archive;
	/** Both may throw `SaveError`. */
	readonly onResume: (file: string) => void;
	readonly onReplay: (file: string) => void;
	readonly onBack: () => void;
}

type Step =
	| {readonly kind: 'game'; readonly saved: SavedGame}
	| {readonly kind: 'delete'; readonly saved: SavedFile}
	| {readonly kind: 'problem'; readonly text: string}
	| {readonly kind: 'records'};

const TITLE = 'Saved games';
const NOTHING: ReturnType<Archive['list']> = {games: [], damaged: []};

export function SavedGamesScreen({archive, onResume, onReplay, onBack}: SavedGamesScreenProps): ReactNode {
	const {width} = useRoom();
	const quit = useQuit();
	const [listing, setListing] = useState(() => attempt(() => archive.list()));
	const [step, setStep] = useState<Step>();
	const close = (): void => setStep(undefined);
	const {games, damaged} = listing.result ?? NOTHING;
	const records = useMemo(() => recordsOf(games), [games]);
	const labels = useMemo(() => games.map(saved => rowOf(saved, Math.min(width, 100) - 3)), [games, width]);

	const tryTo = (action: () => void): void => {
		const {problem: text} = attempt(action);
		setStep(text === undefined ? undefined : {kind: 'problem', text});
	};
	const deleteAction = (saved: SavedFile) => ({
		binding: keys.remove,
		hint: 'delete',
		run: () => setStep({kind: 'delete', saved}),
	});
	const items: MenuItem[] = [
		...games.map((saved, index) => ({
			id: saved.file,
			label: labels[index] ?? '',
			explanation: `${dateOf(saved)}. ${describe(saved)}`,
			hint: 'open',
			choose: () => setStep({kind: 'game', saved}),
			actions: [
				{binding: keys.replay, hint: 'replay', run: () => tryTo(() => onReplay(saved.file))},
				deleteAction(saved),
			],
		})),
		...damaged.map(saved => ({
			id: saved.file,
			label: `${shorten(saved.id, width - 14)} (damaged)`,
			explanation: "This file can't be opened.",
			hint: 'why',
			choose: () => setStep({kind: 'problem', text: saved.problem}),
			actions: [deleteAction(saved)],
		})),
		...(records.length > 0
			? [{label: 'Wins by name…', startsGroup: true, choose: () => setStep({kind: 'records'})}]
			: []),
		{label: 'Back', choose: onBack},
	];

	function further(): ReactNode {
		switch (step?.kind) {
			case 'game': {
				const {saved} = step;
				const choices: MenuItem[] = [
					...(saved.isFinished ? [] : [{label: 'Resume', choose: () => tryTo(() => onResume(saved.file))}]),
					{label: 'Replay', choose: () => tryTo(() => onReplay(saved.file))},
					{label: 'Delete', choose: deleteAction(saved).run},
					{label: 'Back', choose: close},
				];
				return <MenuPage title={TITLE} details={[saved.id]} heading={describe(saved)} items={choices} onBack={close} />;
			}
			case 'delete': {
				const remove = (): void => {
					archive.remove(step.saved.file);
					setListing(attempt(() => archive.list()));
				};
				return (
					<Confirm
						title={TITLE}
						question={`Delete ${step.saved.id} for good?`}
						yes="Delete it"
						no="Keep it"
						isFinal
						onYes={() => tryTo(remove)}
						onNo={close}
					/>
				);
			}
			case 'problem':
				return (
					<Reader
						title={TITLE}
						sections={[{heading: "That didn't work", paragraphs: [step.text]}]}
						isUnasked
						onClose={close}
						onQuit={quit}
					/>
				);
			case 'records': {
				const terms = records.map(
					({name, wins, games: played}) =>
						[shorten(name, 16), `${counted(wins, 'win')} in ${counted(played, 'game')}`] as const,
				);
				return <Reader title={TITLE} sections={[{heading: 'Wins by name', terms}]} onClose={close} onQuit={quit} />;
			}
			default:
				return null;
		}
	}

	const isEmpty = games.length + damaged.length === 0;
	return (
		<>
			<Layer isHidden={step !== undefined}>
				<MenuPage
					title={TITLE}
					details={[counted(games.length, 'game')]}
					heading={
						isEmpty ? (listing.problem ?? 'Nothing yet. Games are saved as you play.') : leaderLines(records, width)
					}
					items={items}
					onBack={onBack}
				/>
			</Layer>
			{further()}
		</>
	);
}

/** As many of the best records as fit on one line. */
function leaderLines(records: ReturnType<typeof recordsOf>, width: number): Line[] | undefined {
	const entries = records.slice(0, 10).map(({name, wins, games}) => `${shorten(name, 16)} ${wins} of ${games}`);
	const line = (): string => `Wins: ${entries.join(' · ')}`;
	while (widthOf(line()) > width) entries.pop();
	return entries.length > 0 ? [[muted(line())]] : undefined;
}

/** Game, players, date and state in columns. A narrow window leaves the date to the status line. */
function rowOf(saved: SavedGame, width: number): string {
	const isNarrow = width < 60;
	const game = fit(saved.setup.game.title, isNarrow ? 7 : 11);
	const rest = isNarrow ? fit(stateOf(saved), 10) : `${dateOf(saved)}  ${fit(stateOf(saved), 14)}`;
	const space = isNarrow ? ' ' : '  ';
	return [game, fit(playersOf(saved), width - (isNarrow ? 19 : 47)), rest].join(space);
}
