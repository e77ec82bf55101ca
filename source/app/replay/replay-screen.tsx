import {type ReactNode, useEffect, useState} from 'react';
import {resultLine} from '../../core/standing.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import type {Moment} from '../../table/moment.js';
import {clamp, itemAt} from '../../utils/lists.js';
import {capitalized} from '../../utils/text.js';
import {bindings, explainBinding} from '../../widgets/keys/bindings.js';
import {useKeymap} from '../../widgets/keys/use-keymap.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useGame} from '../connection.js';
import {SideStory} from '../game/side-story.js';
import {useLabels} from '../game/use-labels.js';
import {Gone, PastBoard, steppingActions, usePlayFrom} from './past-board.js';
import {ProgressBar} from './progress-bar.js';
import type {Recording} from './recording.js';
import {useMomentAt} from './recording.js';
import {ReviewScreen} from './review-screen.js';

interface ReplayScreenProps {
	readonly recording: Recording;
	readonly notice?: Message | undefined;
}

const AUTOPLAY_MS = 700;

/** Steps through a game on its own board. */
export function ReplayScreen(props: ReplayScreenProps): ReactNode {
	const t = useTranslate();
	const [length, setLength] = useState(0);
	const moment = useMomentAt(props.recording, length);
	if (moment === undefined) return null;
	if (moment === null) return <Gone title={t('replay.title')} />;
	return <Replay {...props} moment={moment} onSeek={to => setLength(clamp(to, 0, moment.total))} />;
}

interface ReplayProps extends ReplayScreenProps {
	readonly moment: Moment;
	readonly onSeek: (length: number) => void;
}

function Replay({recording, moment, notice, onSeek}: ReplayProps): ReactNode {
	const {length, total, turn, outcome, rules, story} = moment;
	const keymap = useKeymap();
	const {definition: game} = useGame(moment.game);
	const {width} = useViewport();
	const screens = useScreens();
	const {names, t} = useLabels(moment);
	const askToPlay = usePlayFrom(recording, moment);
	const [wantsToPlay, setWantsToPlay] = useState(false);
	const isPlaying = wantsToPlay && length < total;
	useEffect(() => {
		const timer = isPlaying ? setTimeout(() => onSeek(length + 1), AUTOPLAY_MS) : undefined;
		return () => clearTimeout(timer);
	}, [isPlaying, length]);

	const pausing = (action: () => void) => (): void => {
		setWantsToPlay(false);
		action();
	};
	const toggle = (): void => {
		if (length === total) onSeek(0);
		setWantsToPlay(!isPlaying);
	};
	const review = (): void => screens.push(<ReviewScreen recording={recording} start={length} />);
	const offers = [
		...(askToPlay ? [{label: t('playFrom.title'), binding: bindings.playFrom, run: pausing(askToPlay)}] : []),
		...(recording.review ? [{label: t('review.title'), binding: bindings.review, run: pausing(review)}] : []),
	];
	const showMenu = (): void => {
		const items = [{label: t('replay.leave'), binding: undefined, run: screens.pop}, ...offers].map(
			({label, binding, run}) => ({
				label,
				explanation: binding && t(explainBinding(binding, keymap)),
				choose() {
					screens.pop();
					run();
				},
			}),
		);
		screens.push(<MenuPage title={t(game.title)} details={[t('replay.title')]} items={items} onBack={screens.pop} />);
	};

	const state = outcome ? resultLine(outcome, names) : msg('replay.toMove', {name: itemAt(names, turn)});
	return (
		<PastBoard
			moment={moment}
			home={undefined}
			frame={{
				details: [capitalized(t(game.ruleBook.summarize(rules)))],
				corner: t('replay.corner'),
				controls: <ProgressBar share={total === 0 ? 1 : length / total} width={Math.floor(width / 3)} hasKnob />,
				side: (columns, rows) => <SideStory story={story} width={columns} height={rows} />,
				status: t(sentences(msg('replay.progress', {length, total}), state)),
				notice: length === 0 && notice ? t(notice) : undefined,
				actions: [
					...steppingActions(t, moment, wanted => pausing(() => onSeek(wanted))()),
					{binding: bindings.autoplay, hint: isPlaying ? t('hint.pause') : t('hint.play'), run: toggle},
					...offers.map(({label, binding, run}) => ({binding, hint: label.toLowerCase(), run})),
					{
						binding: {
							...bindings.choose,
							help: offers.length > 0 ? msg('help.replayMenu') : bindings.back.help,
							rank: 1,
						},
						hint: t(offers.length > 0 ? 'hint.menu' : 'hint.back'),
						run: offers.length > 0 ? pausing(showMenu) : screens.pop,
					},
					{binding: bindings.back, run: screens.pop},
				],
			}}
		/>
	);
}
