import {useEffect, useState} from 'react';
import type {StoryLine} from '../../../../core/story.js';
import {useKeys} from '../../../../widgets/keys/use-keys.js';
import {type Happening, happeningsOf} from './happenings.js';

/** Long enough to read. Bots wait about as long. */
const SHOWN_MS = 2000;
/** A challenge is a question first. */
const SUSPENSE_MS = 600;
/** No moment replaces another sooner, so that nothing flashes more than three times a second. */
const MIN_SHOWN_MS = 340;

/** Of all that one move did, the first of these is its moment. */
const momentKinds = [
	'putOut',
	'catch',
	'bluff',
	'honest',
	'flip',
	'rotate',
	'swap',
	'roulette',
	'penalty',
	'faces',
	'discard',
	'again',
	'jump',
	'skip',
	'uno',
] as const;

export interface Moment {
	readonly happening: Happening & {readonly kind: (typeof momentKinds)[number]};
	/** Whether a challenge's verdict is yet to come. */
	readonly isInSuspense: boolean;
	readonly began: number;
	/** The number of its move. */
	readonly length: number;
}

interface State {
	readonly length: number;
	readonly moment?: Moment | undefined;
	/** The one to show as soon as that has been seen. */
	readonly waiting?: Moment | undefined;
}

/** The moment of the latest move that had one, for as long as it shows. Any key ends it, and also does its own work. */
export function useMoment(story: readonly StoryLine[], latestLines: number, length: number): Moment | undefined {
	const [state, setState] = useState<State>({length});
	const {moment, waiting} = state;
	if (length < state.length) {
		setState({length});
	} else if (length > state.length) {
		const latest = momentOf(story, latestLines, length);
		const isTooSoon = moment !== undefined && (moment.isInSuspense || performance.now() < moment.began + MIN_SHOWN_MS);
		setState(!latest ? {...state, length} : isTooSoon ? {length, moment, waiting: latest} : {length, moment: latest});
	}

	useEffect(() => {
		if (!moment) return undefined;
		const goOn = (): void => {
			const began = performance.now();
			const next = moment.isInSuspense
				? {moment: {...moment, isInSuspense: false, began}}
				: {moment: waiting && {...waiting, began}, waiting: undefined};
			setState(old => (old.moment === moment ? {...old, ...next} : old));
		};
		const shown = moment.isInSuspense ? SUSPENSE_MS : waiting ? MIN_SHOWN_MS : SHOWN_MS;
		const timer = setTimeout(goOn, Math.max(0, moment.began + shown - performance.now()));
		return () => clearTimeout(timer);
	}, [moment, waiting]);
	useKeys(() => moment && setState({length}));
	return moment;
}

function momentOf(story: readonly StoryLine[], latestLines: number, length: number): Moment | undefined {
	const latest = happeningsOf(story).filter(({index}) => index >= story.length - latestLines);
	const [happening] = momentKinds.flatMap(kind => latest.filter(each => each.kind === kind)) as Moment['happening'][];
	if (!happening) return undefined;
	return {happening, isInSuspense: ['bluff', 'honest'].includes(happening.kind), began: performance.now(), length};
}
