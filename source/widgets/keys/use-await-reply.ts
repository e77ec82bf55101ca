import {useCallback, useLayoutEffect, useRef} from 'react';
import {useKeyboard} from '../../terminal/input/keyboard.js';
/**
 * Keeps further keys waiting until a reply has come and been acted on. If the component has gone by then, `onReply` is
 * not called, since it might close or change another screen.
 */
export function useAwaitReply(): <Reply>(reply: Promise<Reply>, onReply: (reply: Reply) => void) => void {
	const keyboard = useKeyboard();
	const isMounted = useRef(true);
	useLayoutEffect(
		() => () => {
			isMounted.current = false;
		},
		[],
	);
	return useCallback(
		(reply, onReply) => keyboard.holdUntil(reply.then(arrived => isMounted.current && onReply(arrived))),
		[keyboard],
	);
}
