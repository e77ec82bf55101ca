import type {ReactNode} from 'react';
import {Confirm} from '../../widgets/menu/confirm.js';

export function StopHosting({yes, onYes}: {readonly yes: string; readonly onYes: () => void}): ReactNode {
	const question = 'Stop hosting?\nYour friends are disconnected. The table will be there next time.';
	return <Confirm title="Parlor" question={question} yes={yes} no="Keep hosting" isFinal onYes={onYes} />;
}
