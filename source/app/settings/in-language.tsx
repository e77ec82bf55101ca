import {type ReactNode, useLayoutEffect, useMemo, useState, useSyncExternalStore} from 'react';
import {type Language, languageIfLoaded, loadLanguage} from '../../messages/languages.js';
import {keymapFor} from '../../settings/rebinding.js';
import {useTerminal} from '../../terminal/context.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {KeymapContext, useKeymap} from '../../widgets/keys/use-keymap.js';
import {TranslationContext, useTranslate} from '../../widgets/text/translation.js';

interface InLanguageProps {
	/** Without one, all stays as it is outside. */
	readonly language: Language | undefined;
	readonly children: ReactNode;
}

/** Gives the screens within a language, and with it their keys, since the colours' follow it. */
export function InLanguage({language, children}: InLanguageProps): ReactNode {
	const {ascii, preferences} = useTerminal();
	const keyboard = useKeyboard();
	const outer = useTranslate();
	const outerKeymap = useKeymap();
	const chosenKeys = useSyncExternalStore(preferences.subscribe, () => preferences.get('keys'));
	const [lastLoaded, setLastLoaded] = useState(() => outer);
	const wanted = language === undefined || language === outer.language ? outer : languageIfLoaded(language);
	useLayoutEffect(() => {
		if (language && !wanted) keyboard.holdUntil(loadLanguage(language).then(loaded => setLastLoaded(() => loaded)));
	}, [language, wanted, keyboard]);

	const shown = wanted ?? lastLoaded;
	const t = useMemo(() => shown.with({prefersLabels: true, isAscii: ascii}), [shown, ascii]);
	const keymap = useMemo(() => keymapFor(chosenKeys ?? {}, shown), [chosenKeys, shown]);
	return (
		<TranslationContext value={t}>
			<KeymapContext value={language ? keymap : outerKeymap}>{children}</KeymapContext>
		</TranslationContext>
	);
}
