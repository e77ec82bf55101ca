import {fail} from '../../../core/errors.js';
import {
	checkRules,
	checkSeats,
	nearestPreset,
	type Preset,
	type Rule,
	type RuleBook,
	type Rules,
	type RuleValue,
	titleOf,
} from '../../../core/rule-book.js';
import {type Message, msg, sentences} from '../../../messages/message.js';
import {itemAt, range} from '../../../utils/lists.js';
import {deckName} from '../messages/pieces.js';
import {type DeckName, type UnoRules, unoPresets} from '../model/rules.js';
import {unoSeats} from '../model/seats.js';
import {largestHand, MAX_CARDS_DEALT} from './dealing.js';
import {HIGHEST_SAFE_MERCY, MERCY_RANGE, mayDragOn} from './house/mercy.js';
import {isInTeams} from './mode.js';

interface Wording {
	readonly shown: Message;
	readonly meaning: Message;
	/** For the other decks, where `meaning` names cards of the classic one. */
	readonly inOtherDecks?: Message;
	/** For forced play, where `meaning` offers a pass. */
	readonly ifForced?: Message;
	/** For play with no mercy limit, which the rules in force do not list. */
	readonly ifUnlimited?: Message;
}

const lengthWarning = msg('uno.rules.mayDragOn', {mercy: HIGHEST_SAFE_MERCY});

function meaningOf({meaning, inOtherDecks, ifForced, ifUnlimited}: Wording, {deck, forcePlay, mercy}: Rules): Message {
	if (ifUnlimited && mercy === 0) return ifUnlimited;
	return (deck === 'classic' ? undefined : inOtherDecks) ?? (forcePlay ? ifForced : undefined) ?? meaning;
}

function choice<Name extends keyof UnoRules>(
	name: Name,
	label: Message,
	wordings: Record<UnoRules[Name] & string, Wording>,
): Rule {
	const values = Object.keys(wordings);
	const wordingOf = (value: RuleValue): Wording =>
		itemAt(Object.values<Wording>(wordings), values.indexOf(String(value)));
	return {
		name,
		label,
		values,
		show: value => wordingOf(value).shown,
		explain: (value, chosen) => meaningOf(wordingOf(value), chosen),
	};
}

function toggle(name: keyof UnoRules, label: Message, off: Message, on: Message): Rule {
	return {name, label, values: [false, true], explain: value => (value ? on : off)};
}

const rules: readonly Rule[] = [
	{
		name: 'handSize',
		label: msg('uno.rule.handSize'),
		values: range(1, 15),
		range: {least: 1, most: 15},
		explain: size => msg('uno.rule.handSize.meaning', {count: Number(size)}),
	},
	choice('opening', msg('uno.rule.opening'), {
		number: {shown: msg('uno.rule.opening.number'), meaning: msg('uno.rule.opening.number.meaning')},
		any: {
			shown: msg('uno.rule.opening.any'),
			meaning: msg('uno.rule.opening.any.meaning'),
			inOtherDecks: msg('uno.rule.opening.any.inOtherDecks'),
		},
	}),
	choice('draw', msg('uno.rule.draw'), {
		'end-turn': {shown: msg('uno.rule.draw.endTurn'), meaning: msg('uno.rule.draw.endTurn.meaning')},
		'may-play': {
			shown: msg('uno.rule.draw.mayPlay'),
			meaning: msg('uno.rule.draw.mayPlay.meaning'),
			ifForced: msg('uno.rule.draw.mayPlay.ifForced'),
		},
		'until-playable': {
			shown: msg('uno.rule.draw.untilPlayable'),
			meaning: msg('uno.rule.draw.untilPlayable.meaning'),
			ifForced: msg('uno.rule.draw.untilPlayable.ifForced'),
		},
	}),
	toggle(
		'forcePlay',
		msg('uno.rule.forcePlay'),
		msg('uno.rule.forcePlay.off.meaning'),
		msg('uno.rule.forcePlay.on.meaning'),
	),
	choice('misplay', msg('uno.rule.misplay'), {
		draw: {shown: msg('uno.rule.misplay.draw'), meaning: msg('uno.rule.misplay.draw.meaning')},
		refuse: {shown: msg('uno.rule.misplay.refuse'), meaning: msg('uno.rule.misplay.refuse.meaning')},
	}),
	choice('twoPlayerReverse', msg('uno.rule.twoPlayerReverse'), {
		plain: {shown: msg('uno.rule.twoPlayerReverse.plain'), meaning: msg('uno.rule.twoPlayerReverse.plain.meaning')},
		skip: {shown: msg('uno.rule.twoPlayerReverse.skip'), meaning: msg('uno.rule.twoPlayerReverse.skip.meaning')},
	}),
	choice('takeFour', msg('uno.rule.takeFour'), {
		free: {
			shown: msg('uno.rule.takeFour.free'),
			meaning: msg('uno.rule.takeFour.free.meaning'),
			inOtherDecks: msg('uno.rule.takeFour.free.inOtherDecks'),
		},
		challenge: {
			shown: msg('uno.rule.takeFour.challenge'),
			meaning: msg('uno.rule.takeFour.challenge.meaning'),
			inOtherDecks: msg('uno.rule.takeFour.challenge.inOtherDecks'),
		},
		strict: {
			shown: msg('uno.rule.takeFour.strict'),
			meaning: msg('uno.rule.takeFour.strict.meaning'),
			inOtherDecks: msg('uno.rule.takeFour.strict.inOtherDecks'),
		},
	}),
	choice('stacking', msg('uno.rule.stacking'), {
		off: {
			shown: msg('uno.rule.stacking.off'),
			meaning: msg('uno.rule.stacking.off.meaning'),
			inOtherDecks: msg('uno.rule.stacking.off.inOtherDecks'),
		},
		same: {
			shown: msg('uno.rule.stacking.same'),
			meaning: msg('uno.rule.stacking.same.meaning'),
			inOtherDecks: msg('uno.rule.stacking.same.inOtherDecks'),
		},
		mixed: {
			shown: msg('uno.rule.stacking.mixed'),
			meaning: msg('uno.rule.stacking.mixed.meaning'),
			inOtherDecks: msg('uno.rule.stacking.mixed.inOtherDecks'),
		},
		higher: {shown: msg('uno.rule.stacking.higher'), meaning: msg('uno.rule.stacking.higher.meaning')},
	}),
	{
		name: 'sevenZero',
		label: msg('uno.rule.sevenZero'),
		values: [false, true],
		explain: (isOn, {deck}) =>
			msg(`uno.rule.sevenZero.${isOn ? 'on' : 'off'}.${deck === 'flip' ? 'withoutZero' : 'meaning'}`),
	},
	toggle('callUno', msg('uno.rule.callUno'), msg('uno.rule.callUno.off.meaning'), msg('uno.rule.callUno.on.meaning')),
	toggle('jumpIn', msg('uno.rule.jumpIn'), msg('uno.rule.jumpIn.off.meaning'), msg('uno.rule.jumpIn.on.meaning')),
	choice('win', msg('uno.rule.win'), {
		'next-turn': {shown: msg('uno.rule.win.nextTurn'), meaning: msg('uno.rule.win.nextTurn.meaning')},
		'at-once': {shown: msg('uno.rule.win.atOnce'), meaning: msg('uno.rule.win.atOnce.meaning')},
	}),
	{
		...choice('mode', msg('uno.rule.mode'), {
			'first-out': {shown: msg('uno.rule.mode.firstOut'), meaning: msg('uno.rule.mode.firstOut.meaning')},
			places: {shown: msg('uno.rule.mode.places'), meaning: msg('uno.rule.mode.places.meaning')},
			teams: {shown: msg('uno.rule.mode.teams'), meaning: msg('uno.rule.mode.teams.meaning')},
		}),
		isNamedByValue: true,
		outlastsPreset: true,
	},
	{
		name: 'target',
		label: msg('uno.rule.target'),
		values: [0, 100, 200, 300, 500, 750, 1000, 2000, 5000, 10_000],
		range: {least: 0, most: 10_000},
		prominent: true,
		show: target =>
			target === 0 ? msg('uno.rule.target.none') : msg('uno.rule.target.points', {count: Number(target)}),
		explain: target =>
			target === 0
				? msg('uno.rule.target.none.meaning')
				: msg('uno.rule.target.points.meaning', {count: Number(target)}),
	},
	{
		...choice('deck', msg('uno.rule.deck'), {
			classic: {shown: deckName('classic'), meaning: msg('uno.rule.deck.classic.meaning')},
			'no-mercy': {
				shown: deckName('no-mercy'),
				meaning: msg('uno.rule.deck.noMercy.meaning'),
				ifUnlimited: lengthWarning,
			},
			flip: {shown: deckName('flip'), meaning: msg('uno.rule.deck.flip.meaning')},
		}),
		isNamedByValue: true,
		isExtra: true,
		presetFor: deck => (deck === 'classic' ? 'official' : String(deck)),
	},
	{
		...toggle(
			'several',
			msg('uno.rule.several'),
			msg('uno.rule.several.off.meaning'),
			msg('uno.rule.several.on.meaning'),
		),
		isExtra: true,
	},
	{
		name: 'mercy',
		label: msg('uno.rule.mercy'),
		values: [0, 10, 15, 20, 25, 30, 40, 50, 100],
		range: MERCY_RANGE,
		isExtra: true,
		show: limit => (limit === 0 ? msg('common.off') : msg('uno.rule.mercy.at', {count: Number(limit)})),
		explain(limit, chosen) {
			if (limit === 0) return mayDragOn(chosen) ? lengthWarning : msg('uno.rule.mercy.off.meaning');
			return sentences(mayDragOn(chosen) && lengthWarning, msg('uno.rule.mercy.on.meaning', {count: Number(limit)}));
		},
	},
];

const presets: readonly Preset[] = [
	{
		name: 'simple',
		label: msg('uno.preset.simple'),
		summary: msg('uno.preset.simple.summary'),
		rules: unoPresets.simple,
	},
	{
		name: 'official',
		label: msg('uno.preset.official'),
		summary: msg('uno.preset.official.summary'),
		rules: unoPresets.official,
	},
	{
		name: 'party',
		label: msg('uno.preset.party'),
		summary: msg('uno.preset.party.summary'),
		rules: unoPresets.party,
	},
	{
		name: 'no-mercy',
		label: deckName('no-mercy'),
		summary: msg('uno.preset.noMercy.summary'),
		rules: unoPresets['no-mercy'],
	},
	{name: 'flip', label: deckName('flip'), summary: msg('uno.preset.flip.summary'), rules: unoPresets.flip},
];

const basics: Readonly<Record<DeckName, readonly Message[]>> = {
	classic: [msg('uno.basics.actions'), msg('uno.basics.wilds'), msg('uno.basics.points')],
	'no-mercy': [msg('uno.basics.noMercy.actions'), msg('uno.basics.noMercy.wilds'), msg('uno.basics.noMercy.points')],
	flip: [
		msg('uno.basics.flip.sides'),
		msg('uno.basics.flip.backs'),
		msg('uno.basics.flip.actions'),
		msg('uno.basics.flip.wilds'),
		msg('uno.basics.flip.points'),
	],
};

export const unoRuleBook: RuleBook<UnoRules> = {
	basics: chosen => [msg('uno.basics.goal'), ...basics[chosen?.deck ?? 'classic']],
	rules,
	presets,
	suggested: {...unoPresets.official, target: 0},

	resolve(changes, seats) {
		checkSeats(msg('uno.title'), unoSeats, seats);
		const resolved: UnoRules = {...unoPresets.simple, ...checkRules(rules, changes)};
		const {mercy, handSize} = resolved;
		if (mercy > 0 && mercy <= handSize) fail(msg('uno.rules.outAtOnce', {mercy, handSize}));
		if (seats === undefined) return Object.freeze(resolved);
		if (isInTeams(resolved) && (seats < 4 || seats % 2 === 1)) fail(msg('uno.rules.unevenTeams', {seats}));
		const largest = largestHand(seats);
		if (resolved.handSize > largest) fail(msg('uno.rules.tooManyCards', {max: MAX_CARDS_DEALT, seats, largest}));
		return Object.freeze(resolved);
	},

	summarize(chosen) {
		const {preset, changed} = nearestPreset({rules, presets}, chosen);
		return changed.length > 0 ? titleOf({rules, presets}, chosen) : msg('uno.rules.summary', {preset: preset.label});
	},
};
