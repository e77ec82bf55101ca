import {useState} from 'react';
import {refusalOf} from '../../core/errors.js';
import type {Visitor} from '../visitor.js';

interface Notice {
	/** For a page: the visitor's news, until the next key. */
	readonly frame: {readonly notice: string | undefined; readonly onKey: (key: string) => void};
	/** An action whose refusal becomes the visitor's news. */
	trying(action: () => void): () => void;
}

export function useNotice(visitor: Visitor): Notice {
	const [read, setRead] = useState<Visitor['news']>();
	const {news} = visitor;
	return {
		frame: {notice: (news !== read && news?.text) || undefined, onKey: () => setRead(news)},
		trying: action => () => {
			const refusal = refusalOf(action);
			if (refusal) visitor.tell(refusal);
		},
	};
}
