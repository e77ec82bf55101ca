import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {describeRung} from '../../client/wording.js';
import {type Level, levels} from '../../core/levels.js';
import type {Home} from '../../home/home.js';
import {msg} from '../../messages/message.js';
import {type Climb, climbsOf, currentClimb} from '../../records/climb.js';
import {showRating} from '../../records/wording.js';
import {directionOf} from '../../settings/keymap.js';
import {ladderTitle, opponents} from '../../table/ladder.js';
import {stepFrom} from '../../utils/lists.js';
import {Buttons} from '../../widgets/buttons.js';
import {type Binding, bindings} from '../../widgets/keys/bindings.js';
import {Tabs} from '../../widgets/menu/tabs.js';
import {Page} from '../../widgets/page/page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection} from '../connection.js';
import {useRecords} from '../records/use-records.js';
import {Stairs} from './stairs.js';

const opponentKeys: Binding = {...bindings.leftRight, help: msg('help.otherOpponent')};
const gameKeys: Binding = {...bindings.upDown, help: msg('help.otherGame')};

/** The owner's way up each game's ladder. It is `undefined` while the saved games are being read. */
export function useClimbs(home: Home): Climb[] | undefined {
	const {games, snapshot} = useConnection();
	const {records, error} = useRecords(home);
	const definitions = games.map(({definition}) => definition);
	// Records says what is wrong with a folder that cannot be read.
	return records || error ? climbsOf(snapshot.name, records?.rankings ?? [], definitions) : undefined;
}

/** Any rung can be played. The cursor starts on the next one. */
export function LadderScreen({home, known}: {readonly home: Home; readonly known?: Climb[] | undefined}): ReactNode {
	const t = useTranslate();
	const {name} = useConnection().snapshot;
	const {width, height} = useViewport();
	const screens = useScreens();
	const climbs = useClimbs(home) ?? known;
	const [wanted, setWanted] = useState<{game?: string; level?: Level}>({});
	const back = {binding: bindings.back, hint: t('hint.back'), run: screens.pop};
	if (!climbs) return <Page title={t('ladder.title')} status={t('ladder.reading')} actions={[back]} />;

	const climb = climbs.find(({game}) => game.id === wanted.game) ?? currentClimb(climbs);
	const {game, rating} = climb;
	const level = wanted.level ?? climb.next ?? 'hard';
	const gap = height >= 14 ? 1 : 0;
	return (
		<Page
			title={t('ladder.title')}
			details={[t.spell(name), ...(rating.games > 0 ? [t('rating.corner', {rating: showRating(rating)})] : [])]}
			controls={
				<Buttons buttons={[{label: t('ladder.play', {name: opponents[level].name})}]} selected={0} width={width} />
			}
			status={t(describeRung(climb, level))}
			actions={[
				{
					binding: opponentKeys,
					hint: t('hint.opponent'),
					run: intent => setWanted({game: game.id, level: stepFrom(levels, level, directionOf(intent).x)}),
				},
				{
					binding: gameKeys,
					hint: t('hint.game'),
					run: intent => setWanted({game: stepFrom(climbs, climb, directionOf(intent).y).game.id}),
				},
				{binding: bindings.choose, hint: t('ladder.playHint'), run: () => home.climb(game, level)},
				back,
			]}
		>
			<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={gap}>
				<Tabs
					titles={climbs.map(each => t(ladderTitle(each.game)))}
					chosen={climbs.indexOf(climb)}
					width={width}
					arrows={['▲', '▼']}
				/>
				<Stairs climb={climb} chosen={level} width={width} height={height - 1 - gap} />
			</Box>
		</Page>
	);
}
