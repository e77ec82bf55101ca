import {createContext, useContext} from 'react';
import {defaultKeymap, type Keymap} from '../../settings/keymap.js';

export const KeymapContext = createContext<Keymap>(defaultKeymap);

export function useKeymap(): Keymap {
	return useContext(KeymapContext);
}
