import {isOffered} from '../../client/offers.js';
import {type Action, bindings} from '../../widgets/keys/bindings.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useSend} from '../connection.js';

/** The way to another table where it is this member's turn, while there is one. */
export function useNextTable(): (Action & {readonly label: string; readonly run: () => void})[] {
	const t = useTranslate();
	const {party, lobby} = useConnection().snapshot;
	const send = useSend();
	const isDue = party ? isOffered(party, 'nextTable') : lobby?.tables.some(({isYourTurn}) => isYourTurn);
	const run = (): void => send({type: 'nextTable'});
	return isDue ? [{label: t('game.nextTable'), binding: bindings.nextTable, hint: t('hint.nextTable'), run}] : [];
}
