import {english} from '../../source/messages/translate.js';
/** A message in English, or nothing for none. */
export const said = message => message && english(message);

/** Story or feed lines in English, as the entries of a list. */
export const textsOf = lines => lines.map(({message}) => english(message));
