import {useEffect, useState} from 'react';

/** An object, so that the same words can be news twice. */
export interface News {
	readonly text: string;
}

const SHOWN_MS = 10_000;

/** The text of the news, until it is dismissed or has been up long enough for someone who presses no key. */
export function useNews(news: News | undefined): {readonly text: string | undefined; dismiss(): void} {
	const [read, setRead] = useState<News>();
	const unread = news === read ? undefined : news;
	useEffect(() => {
		const timer = unread && setTimeout(() => setRead(unread), SHOWN_MS);
		return () => clearTimeout(timer);
	}, [unread]);
	return {text: unread?.text || undefined, dismiss: () => setRead(news)};
}
