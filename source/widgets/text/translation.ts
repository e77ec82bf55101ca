import {createContext, useContext} from 'react';
import {english, type Translate} from '../../messages/translate.js';

/** The language of the screens within. On a screen a cell is `b1`, whatever is typed for it. */
export const TranslationContext = createContext<Translate>(english.with({prefersLabels: true}));

export function useTranslate(): Translate {
	return useContext(TranslationContext);
}
