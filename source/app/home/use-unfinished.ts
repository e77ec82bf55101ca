import {useEffect, useState} from 'react';
import {attempt} from '../../core/errors.js';
import type {Archive, DamagedGame, SavedGame} from '../../storage/games/archive.js';
import {useIsShown} from '../../widgets/page/layer.js';

/** As many files as can be skimmed without holding up a frame or a key. */
const FILES_AT_A_TIME = 5;

/** Finding the newest takes a look at every file, which for more than these would delay the first frame. */
const MAX_FILES_AT_ONCE = 500;

interface Search {
	readonly found?: SavedGame;
	/** The games that are yet to be looked at, if there is a reason to. */
	readonly rest?: Iterator<SavedGame | DamagedGame, undefined>;
}

/** The newest unfinished game. One that lies under many finished ones turns up just after the first frame. */
export function useUnfinished(archive: Archive): SavedGame | undefined {
	const isShown = useIsShown();
	const [search, setSearch] = useState<Search>(() =>
		archive.hasMoreThan(MAX_FILES_AT_ONCE) ? {rest: archive.newestFirst()} : searchOn(archive.newestFirst()),
	);
	// A screen that was over this one may have deleted it.
	const [wasShown, setWasShown] = useState(isShown);
	if (isShown !== wasShown) {
		setWasShown(isShown);
		if (isShown) setSearch(searchOn(archive.newestFirst()));
	}
	useEffect(() => {
		const {rest} = search;
		// Under another screen it would only take that screen's time, since it starts again afterwards.
		const next = rest && isShown ? setImmediate(() => setSearch(searchOn(rest))) : undefined;
		return () => clearImmediate(next);
	}, [search, isShown]);
	return search.found;
}

function searchOn(games: Iterator<SavedGame | DamagedGame, undefined>): Search {
	for (let count = 0; count < FILES_AT_A_TIME; count++) {
		// A folder that cannot be read is no reason to withhold the menu.
		const saved = attempt(() => games.next().value).result;
		if (!saved) return {};
		if ('setup' in saved && !saved.outcome) return {found: saved};
	}
	return {rest: games};
}
