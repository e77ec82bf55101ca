import {type ReactNode, useState} from 'react';
import type {GameDefinition} from '../core/game-definition.js';
import type {Archive, SavedGame} from '../storage/archive.js';
import {describe} from '../storage/describe.js';
import {useTerminal} from '../terminal/context.js';
import {Layer} from '../widgets/layer.js';
import {type MenuItem, MenuPage} from '../widgets/menu-page.js';
import {useQuit} from '../widgets/page.js';
import {Reader, type Section} from '../widgets/reader.js';
import {useRoom} from '../widgets/room.js';
import {attempt} from './attempt.js';
import {howToPlay} from './rules-help.js';
import {titleLines} from './title.js';
import {useUnfinished} from './use-unfinished.js';

interface MainMenuProps {
	readonly games: readonly GameDefinition[];
	readonly archive: Archive;
	/** The label of the item that the cursor starts on. */
	readonly start: string | undefined;
	/** May throw `SaveError`. */
	readonly onResume: (file: string) => void;
	readonly onSetUp: (game: GameDefinition) => void;
	readonly onSavedGames: () => void;
}

export function MainMenu({games, archive, start, onResume, onSetUp, onSavedGames}: MainMenuProps): ReactNode {
	const terminal = useTerminal();
	const room = useRoom();
	const quit = useQuit();
	const unfinished = useUnfinished(archive);
	const [reading, setReading] = useState<{title: string; sections: Section[]; isUnasked?: boolean}>();

	const resume = ({file}: SavedGame): void => {
		const {problem} = attempt(() => onResume(file));
		if (problem)
			setReading({
				title: 'Continue',
				sections: [{heading: "That didn't work", paragraphs: [problem]}],
				isUnasked: true,
			});
	};
	const items: MenuItem[] = [
		...(unfinished ? [{label: 'Continue', explanation: describe(unfinished), choose: () => resume(unfinished)}] : []),
		...games.map(game => ({label: game.title, explanation: game.summary, choose: () => onSetUp(game)})),
		{
			label: 'Saved games',
			explanation: 'Resume, replay or delete a game, and see who wins most.',
			choose: onSavedGames,
		},
		{
			label: 'How to play',
			explanation: 'The keys and the rules, in a minute.',
			choose: () => setReading({title: 'How to play', sections: howToPlay(games)}),
		},
		{label: 'Quit', choose: quit},
	];
	return (
		<>
			<Layer isHidden={reading !== undefined}>
				<MenuPage
					heading={titleLines(room, terminal, items.length, 'Table games for the terminal')}
					items={items}
					start={start}
				/>
			</Layer>
			{reading && <Reader {...reading} onClose={() => setReading(undefined)} onQuit={quit} />}
		</>
	);
}
