import type {ReactNode} from 'react';
import {Confirm} from '../../widgets/menu/confirm.js';
import {useTranslate} from '../../widgets/text/translation.js';

export function StopHosting({yes, onYes}: {readonly yes: string; readonly onYes: () => void}): ReactNode {
	const t = useTranslate();
	const question = t('hosting.stopQuestion');
	return <Confirm title="Parlor" question={question} yes={yes} no={t('hosting.keep')} isFinal onYes={onYes} />;
}
