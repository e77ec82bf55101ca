import {type ReactNode, useSyncExternalStore} from 'react';
import {type Preferences, type PreferenceValues, speeds} from '../../settings/preferences.js';
import {useTerminal} from '../../terminal/context.js';
import {shorten} from '../../terminal/text.js';
import {stepFrom} from '../../utils/lists.js';
import {type MenuItem, stepping} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useViewport} from '../../widgets/viewport.js';
import {useConnection} from '../client.js';
import {useHosted} from '../hosting/hosted.js';
import {sampleLines} from './sample.js';

export function useSettingsItem(): MenuItem {
	const screens = useScreens();
	return {
		label: 'Settings',
		explanation: 'Your name, motion, the bell, colours and more.',
		choose: () => screens.push(<SettingsScreen />),
	};
}

export function useNameItem(): MenuItem {
	const {client, snapshot} = useConnection();
	const screens = useScreens();
	const item = {label: 'Name', value: shorten(snapshot.name, 16)};
	if (snapshot.party?.code) return {...item, explanation: 'A name is changed in the lobby.', hint: false, choose() {}};
	return {
		...item,
		explanation: snapshot.lobby ? 'What the others see you as.' : 'What you are called when you play the bots.',
		hint: 'change',
		choose: () =>
			screens.push(
				<TextPrompt
					title="Parlor"
					question="What is your name?"
					initial={snapshot.name}
					onSubmit={name => client.send({type: 'setName', name}).refusal}
				/>,
			),
	};
}

interface Setting<Key extends keyof PreferenceValues> {
	readonly label: string;
	readonly explanation: string;
	/** The first is the one in force until another is chosen. */
	readonly values: readonly PreferenceValues[Key][];
	show(value: PreferenceValues[Key]): string;
}

function itemFor<Key extends keyof PreferenceValues>(
	preferences: Preferences,
	key: Key,
	setting: Setting<Key>,
): MenuItem {
	const {label, explanation, values, show} = setting;
	const value = preferences.get(key) ?? values[0];
	const reason = preferences.whyFixed(key);
	if (reason) return {label, value: show(preferences.get(key)), explanation: reason, hint: false, choose() {}};
	const adjust = (step: number): void => preferences.change({[key]: stepFrom(values, value, step)});
	return {label, value: show(value), explanation, ...stepping(adjust)};
}

const onOrOff = {values: [true, false], show: (isOn: boolean | undefined) => (isOn ? 'on' : 'off')};

/** A terminal's own word is only a guess at what it can show, so each value can also be set by hand. */
function automatic<Value>(found: Value, show: (value: Value) => string): (value: Value | undefined) => string {
	return value => (value === undefined ? `automatic: ${show(found)}` : show(value));
}

function SettingsScreen(): ReactNode {
	const {preferences, found} = useTerminal();
	const {party, lobby, seatCode} = useConnection().snapshot;
	const isHosting = useHosted() !== undefined;
	const {height} = useViewport();
	const {pop} = useScreens();
	useSyncExternalStore(preferences.subscribe, preferences.revision);

	const speed = itemFor(preferences, 'speed', {
		label: "Bots' speed",
		explanation: 'How long a bot waits before it moves, calls or catches.',
		values: [...speeds.slice(1), ...speeds.slice(0, 1)],
		show: value => value ?? 'as given',
	});
	const items: MenuItem[] = [
		useNameItem(),
		// On a server the bots play at everybody's table, so their speed is for its host to set.
		...((lobby || party?.code) && !isHosting ? [] : [speed]),
		itemFor(preferences, 'motion', {
			label: 'Motion',
			explanation: 'Flying cards and confetti. Nothing is told by motion alone.',
			...onOrOff,
		}),
		itemFor(preferences, 'bell', {
			label: 'Bell',
			explanation: 'With friends, it rings when it is your turn and when you are nudged.',
			...onOrOff,
		}),
		itemFor(preferences, 'shortcuts', {
			label: 'With friends',
			explanation: 'Whether letters begin a message, or are shortcuts as at one keyboard. Then / opens talk.',
			values: [false, true],
			show: areShortcuts => (areShortcuts ? 'letter shortcuts' : 'type to talk'),
		}),
		{
			...itemFor(preferences, 'colors', {
				label: 'Colours',
				explanation: 'Change this if the colours look wrong.',
				values: [undefined, 256, 16, 0],
				show: automatic(found.colors, colors => `${colors || 'none'}`),
			}),
			startsGroup: true,
		},
		itemFor(preferences, 'background', {
			label: 'Background',
			explanation: "Your terminal's own. Change this if coloured text is faint.",
			values: [undefined, 'dark', 'light'],
			show: automatic<'dark' | 'light'>(found.isLight ? 'light' : 'dark', String),
		}),
		itemFor(preferences, 'ascii', {
			label: 'Characters',
			explanation: 'Choose ASCII if lines and arrows look garbled.',
			values: [undefined, false, true],
			show: automatic(found.ascii, ascii => (ascii ? 'ASCII' : 'Unicode')),
		}),
		{label: 'Back', startsGroup: true, choose: pop},
	];
	return (
		<MenuPage
			title="Settings"
			details={seatCode ? ['for this visit'] : []}
			heading={sampleLines(height - items.length - 3)}
			items={items.map(item => (item.value ? {...item, valueWidth: MAX_VALUE_WIDTH} : item))}
			onBack={pop}
		/>
	);
}

const MAX_VALUE_WIDTH = 'automatic: Unicode'.length;
