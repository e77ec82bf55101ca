import {type ReactNode, useSyncExternalStore} from 'react';
import {languageCodes, languages} from '../../messages/languages.js';
import type {Translate} from '../../messages/translate.js';
import {type Preferences, type PreferenceValues, speeds} from '../../settings/preferences.js';
import {useTerminal} from '../../terminal/context.js';
import {shorten} from '../../terminal/text.js';
import {widthOf} from '../../terminal/width.js';
import {stepFrom} from '../../utils/lists.js';
import {useKeyFor} from '../../widgets/keys/key-names.js';
import {type MenuItem, stepping} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {TextPrompt} from '../../widgets/text-field/text-prompt.js';
import {useConnection} from '../connection.js';
import {useHosted} from '../hosting/hosted.js';
import {useOwnAvatarItems} from './avatar-screen.js';
import {useKeysItem} from './keys-screen.js';
import {languageChoices, signpost} from './language-choices.js';
import {SAMPLE_ROWS, Sample} from './sample.js';

export function useSettingsItem(): MenuItem {
	const t = useTranslate();
	const screens = useScreens();
	return {
		label: t('settings.title'),
		note: signpost(t),
		keepsNote: true,
		explanation: t('settings.explanation'),
		choose: () => screens.push(<SettingsScreen />),
	};
}

export function useNameItem(): MenuItem {
	const {client, snapshot} = useConnection();
	const t = useTranslate();
	const screens = useScreens();
	return {
		label: t('settings.name'),
		value: shorten(t.spell(snapshot.name), 16),
		explanation: snapshot.venue === 'server' ? t('settings.nameOnServer') : t('settings.nameAtKeyboard'),
		hint: t('hint.change'),
		choose: () =>
			screens.push(
				<TextPrompt
					title="Parlor"
					question={t('settings.nameQuestion')}
					initial={snapshot.name}
					onSubmit={name => client.send({type: 'setName', name})}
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
	t: Translate,
	preferences: Preferences,
	key: Key,
	setting: Setting<Key>,
): MenuItem {
	const {label, explanation, values, show} = setting;
	const value = preferences.get(key) ?? values[0];
	const reason = preferences.whyFixed(key);
	if (reason) return {label, value: show(preferences.get(key)), explanation: t(reason), hint: false, choose() {}};
	const adjust = (step: number): void => preferences.change({[key]: stepFrom(values, value, step)});
	return {label, value: show(value), explanation, ...stepping(t, adjust)};
}

function SettingsScreen(): ReactNode {
	const {preferences, found} = useTerminal();
	const t = useTranslate();
	const keyFor = useKeyFor();
	const {venue, seatCode} = useConnection().snapshot;
	const isHosting = useHosted() !== undefined;
	const {height} = useViewport();
	const {pop} = useScreens();
	useSyncExternalStore(preferences.subscribe, preferences.revision);

	const onOrOff = {values: [true, false], show: (isOn: boolean | undefined) => t(isOn ? 'common.on' : 'common.off')};
	// A terminal's own word is only a guess at what it can show, so each value can also be set by hand.
	function automatic<Found>(guess: Found, show: (value: Found) => string): (value: Found | undefined) => string {
		return value => (value === undefined ? t('settings.automatic', {value: show(guess)}) : show(value));
	}
	const valueWidth = widthOf(t('settings.automatic', {value: 'Unicode'}));
	const speed = itemFor(t, preferences, 'speed', {
		label: t('settings.speed'),
		explanation: t('settings.speedExplanation'),
		values: [...speeds.slice(1), ...speeds.slice(0, 1)],
		show: value => (value ? t(`speed.${value}`) : t('settings.speedAsGiven')),
	});
	const items: MenuItem[] = [
		{
			id: 'language',
			...itemFor(t, preferences, 'language', {
				label: t('language.label'),
				explanation: languageCodes.map(code => `${languages[code].word}: ${languages[code].name}`).join(' · '),
				values: languageChoices,
				show: automatic(preferences.locale, code => languages[code].name),
			}),
		},
		useNameItem(),
		...useOwnAvatarItems(),
		// On a server the bots play at everybody's table, so their speed is for its host to set.
		...(venue === 'server' && !isHosting ? [] : [speed]),
		itemFor(t, preferences, 'remarks', {
			label: t('settings.remarks'),
			explanation: t('settings.remarksExplanation'),
			...onOrOff,
		}),
		itemFor(t, preferences, 'motion', {
			label: t('settings.motion'),
			explanation: t('settings.motionExplanation'),
			...onOrOff,
		}),
		itemFor(t, preferences, 'bell', {
			label: t('settings.bell'),
			explanation: t('settings.bellExplanation'),
			...onOrOff,
		}),
		itemFor(t, preferences, 'shortcuts', {
			label: t('settings.shortcuts'),
			explanation: t('settings.shortcutsExplanation', {key: keyFor('talk')}),
			values: [false, true],
			show: areShortcuts => (areShortcuts ? t('settings.shortcutsOn') : t('settings.shortcutsOff')),
		}),
		useKeysItem(),
		{
			...itemFor(t, preferences, 'colors', {
				label: t('settings.colors'),
				explanation: t('settings.colorsExplanation'),
				values: [undefined, 256, 16, 0],
				show: automatic(found.colors, colors => (colors ? `${colors}` : t('settings.noColors'))),
			}),
			startsGroup: true,
		},
		itemFor(t, preferences, 'background', {
			label: t('settings.background'),
			explanation: t('settings.backgroundExplanation'),
			values: [undefined, 'dark', 'light'],
			show: automatic<'dark' | 'light'>(found.isLight ? 'light' : 'dark', shade => t(`settings.${shade}`)),
		}),
		itemFor(t, preferences, 'ascii', {
			label: t('settings.characters'),
			explanation: t('settings.charactersExplanation'),
			values: [undefined, false, true],
			show: automatic(found.ascii, ascii => (ascii ? 'ASCII' : 'Unicode')),
		}),
		{label: t('common.back'), startsGroup: true, choose: pop},
	];
	const sampleRows = [SAMPLE_ROWS.spaced, SAMPLE_ROWS.tight].find(rows => rows + items.length + 1 <= height);

	return (
		<MenuPage
			title={t('settings.title')}
			details={seatCode ? [t('settings.thisVisit')] : []}
			heading={sampleRows && <Sample rows={sampleRows} />}
			headingRows={sampleRows}
			items={items.map(item => (item.value ? {...item, valueWidth} : item))}
			onBack={pop}
		/>
	);
}
