import {useEffect, useState} from 'react';
import {commaList, type Message, msg} from '../../messages/message.js';
import type {RatingNews} from '../../protocol/queries.js';
import type {TableSnapshot} from '../../protocol/snapshot.js';
import {changeOf} from '../../records/rating.js';
import {showChange, showRating} from '../../records/wording.js';
import {useConnection} from '../connection.js';

/** What a finished game did to the ratings. Many saved games take a while to add up, so no key waits for it. */
export function useRatingNews(
	{number, outcome, seats, from}: TableSnapshot,
	you: number | undefined,
): Message | undefined {
	const {client} = useConnection();
	const [news, setNews] = useState<RatingNews>();
	const counts = outcome !== undefined && from === undefined;
	useEffect(() => {
		let isWanted = counts;
		setNews(undefined);
		if (isWanted) void client.query({type: 'ratings', number}).then(({answer}) => isWanted && setNews(answer));
		return () => {
			isWanted = false;
		};
	}, [client, number, counts]);
	if (!counts || !news) return undefined;
	if (news.isUnrated) return msg(news.changes.length > 0 ? 'rating.firstStands' : 'rating.unrated');

	const changes = news.changes.map(({name, rating}) => ({
		name,
		rating: showRating(rating),
		change: showChange(changeOf(rating)),
	}));
	const own = changes.find(({name}) => you !== undefined && name === seats[you]?.name);
	if (own) return msg('rating.yours', {rating: own.rating, change: own.change});
	return changes.length > 0 ? commaList(changes.map(each => msg('rating.theirs', each))) : undefined;
}
