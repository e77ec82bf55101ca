import {useLayoutEffect} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {useHasKeys} from '../page/layer.js';

/**
 * For something that appears by itself, and that Enter or Space would dismiss: each new `occasion` has those keys
 * ignored for a moment. `false` is none.
 */
export function useGuard(occasion: string | number | boolean): void {
	const {guard} = useTerminal();
	const hasKeys = useHasKeys();
	useLayoutEffect(() => {
		if (occasion !== false && hasKeys) guard?.raise();
	}, [guard, occasion, hasKeys]);
}
