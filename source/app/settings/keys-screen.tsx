import {Box} from 'ink';
import {type ReactNode, useSyncExternalStore} from 'react';
import {type Message, msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {Intent, KeyName} from '../../settings/keymap.js';
import {
	type ChosenKeys,
	clashIn,
	isBindable,
	keymapFor,
	needsKey,
	type Rebindable,
	rebindable,
} from '../../settings/rebinding.js';
import {useTerminal} from '../../terminal/context.js';
import {type Binding, bindings} from '../../widgets/keys/bindings.js';
import {labelOfKeys, nameOfKey, useKeyFor} from '../../widgets/keys/key-names.js';
import {Confirm} from '../../widgets/menu/confirm.js';
import type {MenuItem} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Frame} from '../../widgets/page/frame.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useNotices} from '../../widgets/page/surroundings.js';
import {Panel} from '../../widgets/panel.js';
import {Loud, Muted} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

const usualKey: Binding = {intents: ['erase'], help: msg('help.usualKey'), rank: 2};
const groupStarts: readonly Intent[] = ['help', 'remove', 'reveal', 'person1', 'draw', 'green', 'replay'];

type Named = Exclude<Rebindable, `person${number}`>;

function nameOfIntent(intent: Intent): Message {
	const [, number] = /^person(\d+)$/.exec(intent) ?? [];
	return number ? msg('action.person', {number}) : msg(`action.${intent as Named}`);
}

interface Rebinding {
	readonly chosen: ChosenKeys;
	/** All its keys, even where letters are talk just now. */
	show(intent: Intent): string;
	/** `undefined` is the usual key. It says why not, and returns false, if another intent has it. */
	bind(intent: Intent, key: KeyName | undefined): boolean;
}

function useRebinding(t: Translate): Rebinding {
	const {ascii, preferences} = useTerminal();
	const {say} = useNotices();
	const chosen = useSyncExternalStore(preferences.subscribe, () => preferences.get('keys')) ?? {};
	const keymap = keymapFor(chosen, t);
	return {
		chosen,
		show: intent => keymap[intent].map(key => labelOfKeys([key], ascii, t)).join(' ') || t('keys.none'),
		bind(intent, key) {
			const {[intent]: _, ...others} = chosen;
			const keys = key === undefined ? others : {...others, [intent]: key};
			const clash = clashIn(keys, t, intent);
			if (clash) {
				const [one, other] = clash.intents;
				say(msg('keys.clash', {key: nameOfKey(clash.key), one: nameOfIntent(one), other: nameOfIntent(other)}));
			} else {
				preferences.change({keys});
			}
			return !clash;
		},
	};
}

export function useKeysItem(): MenuItem {
	const t = useTranslate();
	const screens = useScreens();
	return {label: `${t('keys.title')}…`, explanation: t('keys.explanation'), choose: () => screens.push(<KeysScreen />)};
}

function KeysScreen(): ReactNode {
	const t = useTranslate();
	const keyFor = useKeyFor();
	const {preferences} = useTerminal();
	const screens = useScreens();
	const {chosen, show, bind} = useRebinding(t);
	const fixed = {chooseKey: keyFor('choose'), backKey: keyFor('back'), interruptKey: msg('key.interrupt')};
	const askToReset = (): void =>
		screens.push(
			<Confirm
				title={t('keys.title')}
				question={t('keys.resetQuestion')}
				yes={t('keys.resetAll')}
				no={t('common.back')}
				onYes={() => preferences.change({keys: undefined})}
			/>,
		);
	const items: MenuItem[] = [
		...rebindable.map(
			(intent): MenuItem => ({
				id: intent,
				label: t(nameOfIntent(intent)),
				value: show(intent),
				startsGroup: groupStarts.includes(intent),
				explanation: t('keys.rowExplanation', fixed),
				hint: t('hint.change'),
				choose: () => screens.push(<NewKeyScreen intent={intent} />),
				actions:
					intent in chosen ? [{binding: usualKey, hint: t('hint.usualKey'), run: () => bind(intent, undefined)}] : [],
			}),
		),
		{label: t('keys.resetAll'), startsGroup: true, choose: askToReset},
		{label: t('common.back'), choose: screens.pop},
	];
	return <MenuPage title={t('keys.title')} items={items} onBack={screens.pop} />;
}

/** Any character is an answer here, so it has none of the keys that every page has. */
function NewKeyScreen({intent}: {readonly intent: Intent}): ReactNode {
	const t = useTranslate();
	const {pop} = useScreens();
	const {notice, say, dismiss} = useNotices();
	const {show, bind} = useRebinding(t);
	const take = (key: KeyName): unknown => bind(intent, key) && pop();
	return (
		<Frame
			title={t('keys.title')}
			isTyping
			notice={notice}
			onKey={(key, isCharacter) => {
				dismiss();
				if (isCharacter && isBindable(key)) take(key);
				else if (key !== 'escape' && key !== 'backspace') say(msg('keys.notCharacter'));
			}}
			actions={[
				{binding: bindings.back, hint: t('hint.cancel'), run: pop},
				...(needsKey(intent) ? [] : [{binding: bindings.erase, hint: t('hint.noKey'), run: () => take('')}]),
			]}
		>
			<Box flexGrow={1} alignItems="center" justifyContent="center">
				<Panel title={t(nameOfIntent(intent))} width={38} height={7}>
					<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={1}>
						<Loud>{t('keys.question')}</Loud>
						<Muted>{t('keys.now', {key: show(intent)})}</Muted>
					</Box>
				</Panel>
			</Box>
		</Frame>
	);
}
