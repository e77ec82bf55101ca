import {catalogue} from '../../source/messages/generated/en.js';
import {translator} from '../../source/messages/translate.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyz';
const MARKED = 'áƀçďéƒğĥíĵķĺɱñóƥɋŕšţúʋŵҳýž';

function marked(text) {
	return text.replace(/[a-z]/gi, letter => {
		const twin = MARKED[PLAIN.indexOf(letter.toLowerCase())];
		return letter === letter.toLowerCase() ? twin : twin.toUpperCase();
	});
}

/** These have no words of their own. */
const isProse = id => !/^(list\.(commas|sentences|lines)|verbatim)$/.test(id);

/**
 * English with every message between ‹ and ›. A screen can cut those off, so each letter of a message's own words has a
 * mark too. Any word in plain letters has then come from somewhere else than a catalogue.
 */
export const madeUp = translator(
	Object.fromEntries(
		Object.entries(catalogue).map(([id, message]) => {
			const fill = typeof message === 'string' ? () => [message] : message;
			const own = args =>
				fill(args)
					.flat(9)
					.map(item => (typeof item === 'string' ? marked(item) : item));
			return [id, args => (isProse(id) ? ['‹', ...own(args), '›'] : fill(args))];
		}),
	),
);

/** The words in plain letters, but for those that are allowed or are what is left of one after a cut. */
export function unmarkedWords(text, allowed) {
	const words = text.match(/[A-Za-z]{2,}/g) ?? [];
	const known = allowed
		.join(' ')
		.toLowerCase()
		.match(/[a-z]+/g);
	return [...new Set(words)].filter(word => !known.some(each => each.startsWith(word.toLowerCase())));
}
