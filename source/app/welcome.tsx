import {type ReactNode, useState} from 'react';
import {ScreenStack, ScreensProvider} from '../widgets/page/screens.js';
import {useTranslate} from '../widgets/text/translation.js';
import {TextPrompt} from '../widgets/text-field/text-prompt.js';
import {useConnection, useSend} from './connection.js';

interface WelcomeProps {
	readonly isNewcomer: boolean;
	readonly children: ReactNode;
}

/** Asks a newcomer for their name first. It is on a stack of its own, which a game that begins meanwhile leaves alone. */
export function Welcome({isNewcomer, children}: WelcomeProps): ReactNode {
	const t = useTranslate();
	const {client, snapshot} = useConnection();
	const send = useSend();
	const [isAsking, setIsAsking] = useState(isNewcomer);
	if (!isAsking) return children;

	const keepLogin = (): void => {
		// Choosing it is what keeps the question from being asked again.
		send({type: 'setName', name: snapshot.name});
		setIsAsking(false);
	};
	return (
		<ScreensProvider>
			<ScreenStack>
				<TextPrompt
					title="Parlor"
					banner="Parlor"
					question={t('welcome.question')}
					initial={snapshot.name}
					onSubmit={name => client.send({type: 'setName', name})}
					onDone={() => setIsAsking(false)}
					onCancel={keepLogin}
				/>
			</ScreenStack>
		</ScreensProvider>
	);
}
