import type {ReactNode} from 'react';
import {isOffered} from '../../client/offers.js';
import {showClock} from '../../client/wording.js';
import {refusalOf} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {
	nearestPreset,
	type Rule,
	type RuleValue,
	showValue,
	titleOf,
	valueIn,
	withPreset,
	withValue,
} from '../../core/rule-book.js';
import {sentences} from '../../messages/message.js';
import {timeUnits} from '../../messages/times.js';
import type {CommandType} from '../../protocol/commands.js';
import {stepFrom} from '../../utils/lists.js';
import {capitalized} from '../../utils/text.js';
import {type MenuItem, stepping} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {useConnection, useGame, useParty, useSend} from '../connection.js';

/** The turn clocks that the menu steps through, in seconds. */
const clocks = [0, 10, 20, 30, 60, 120, ...[1, 12, 24, 3 * 24, 7 * 24].map(hours => hours * timeUnits.hours)];

/** An item steps only while its command is offered. Otherwise it is there to be read. */
function useStepping(): (
	type: CommandType,
	adjust: (step: number) => void,
) => Pick<MenuItem, 'hint' | 'choose' | 'adjust'> {
	const t = useTranslate();
	const party = useParty();
	return (type, adjust) => (isOffered(party, type) ? stepping(t, adjust) : {hint: false, choose: () => {}});
}

/** Among numbers on offer, with the present one even if it is not. */
function stepAmong<Value extends RuleValue>(offered: readonly Value[], value: Value, step: number): Value {
	const values = offered.includes(value)
		? offered
		: [...offered, value].sort((one, other) => Number(one) - Number(other));
	return stepFrom(values, value, step);
}

function useRuleItem(): (rule: Rule) => MenuItem {
	const t = useTranslate();
	const {game, rules} = useParty().plan;
	const {ruleBook} = useGame(game).definition;
	const send = useSend();
	const steps = useStepping();
	return rule => {
		const value = valueIn(rules, rule);
		const adjust = (step: number): void => {
			const valid = rule.values.filter(next => !refusalOf(() => withValue(ruleBook, rules, rule, next)));
			send({type: 'setRules', rules: withValue(ruleBook, rules, rule, stepAmong(valid, value, step))});
		};
		return {
			label: t(rule.label),
			value: t(showValue(rule, value)),
			explanation: t(sentences(ruleBook.remarkOn?.(rules), rule.explain(value, rules))),
			...steps('setRules', adjust),
		};
	};
}

export function useClockItem(): MenuItem {
	const t = useTranslate();
	const {clock, isSlow} = useParty().plan;
	const kind = isSlow ? 'slow' : 'quick';
	const send = useSend();
	return {
		label: t('plan.clock'),
		value: t(showClock(clock)),
		explanation: clock === 0 ? t('plan.noClockExplanation') : t(`plan.clockExplanation.${kind}`),
		...useStepping()('setClock', step => send({type: 'setClock', seconds: stepAmong(clocks, clock, step)})),
	};
}

const admissions = ['listed', 'unlisted', 'closed'] as const;

export function useWhoCanJoinItem(): MenuItem {
	const t = useTranslate();
	const {isListed, isClosed} = useParty().plan;
	const send = useSend();
	const admission = isClosed ? 'closed' : isListed ? 'listed' : 'unlisted';
	const adjust = (step: number): void => {
		const next = stepFrom(admissions, admission, step);
		if (next !== 'closed') send({type: 'setListed', isListed: next === 'listed'});
		send({type: 'setClosed', isClosed: next === 'closed'});
	};
	return {
		label: t('plan.whoCanJoin'),
		value: t(`plan.admission.${admission}`),
		explanation: t(`plan.admissionExplanation.${admission}`),
		...useStepping()('setListed', adjust),
	};
}

/** Who sees the hands at one keyboard. It is the same in the set-up and in a game's menu. */
export function useHandItems({secrets}: GameDefinition): MenuItem[] {
	const t = useTranslate();
	const party = useParty();
	const send = useSend();
	const {hasCurtain, hasOpenHands} = party.plan;
	const isHotSeat = party.people.filter(({bot, place}) => !bot && place === 'seated').length > 1;
	const items: (MenuItem | false)[] = [
		secrets !== undefined &&
			isHotSeat &&
			isOffered(party, 'setCurtain') && {
				label: t('plan.curtain'),
				value: hasCurtain ? t('common.on') : t('common.off'),
				explanation: hasCurtain ? t('plan.curtainExplanation') : t('plan.noCurtainExplanation'),
				...stepping(t, () => send({type: 'setCurtain', hasCurtain: !hasCurtain})),
			},
		isOffered(party, 'setOpenHands') && {
			label: t('plan.openHands'),
			value: hasOpenHands ? t('common.on') : t('common.off'),
			explanation: hasOpenHands ? t('plan.openHandsExplanation') : t('plan.closedHandsExplanation'),
			...stepping(t, () => send({type: 'setOpenHands', hasOpenHands: !hasOpenHands})),
		},
	];
	return items.filter(item => item !== false);
}

/** Such a rule stands in the set-up itself, and the others under House rules. */
function isBesidePreset({prominent, outlastsPreset}: Rule): boolean {
	return Boolean(prominent || outlastsPreset);
}

/** The next game: which, under what rules, how long and, among several keyboards, how fast and for whom. */
export function usePlanItems(): MenuItem[] {
	const t = useTranslate();
	const {plan, kind} = useParty();
	const games = useConnection().games.map(({definition}) => definition);
	const game = useGame(plan.game).definition;
	const {ruleBook} = game;
	const screens = useScreens();
	const send = useSend();
	const steps = useStepping();
	const ruleItem = useRuleItem();
	const clockItem = useClockItem();
	const whoCanJoinItem = useWhoCanJoinItem();
	const handItems = useHandItems(game);

	const presetItem = (): MenuItem => {
		const {preset, changed} = nearestPreset(ruleBook, plan.rules);
		const summary = changed.every(rule => rule.outlastsPreset) ? [preset.summary] : [];
		// The mode and the length have rows of their own.
		const ownRows = changed.filter(isBesidePreset).map(rule => [rule.name, valueIn(preset.rules, rule)]);
		const stepped = (step: number): void =>
			send({type: 'setRules', rules: withPreset(ruleBook, plan.rules, stepFrom(ruleBook.presets, preset, step))});
		return {
			label: t('rules.title'),
			value: t(titleOf(ruleBook, {...plan.rules, ...Object.fromEntries(ownRows)})),
			explanation: t(
				sentences(...summary, ...changed.map(rule => rule.explain(valueIn(plan.rules, rule), plan.rules))),
			),
			...steps('setRules', stepped),
		};
	};
	// Such a rule is the first choice to make, and brings its own rules with it.
	const leadingItem = (rule: Rule): MenuItem => {
		const stepped = (step: number): void => {
			const name = rule.presetFor?.(stepFrom(rule.values, valueIn(plan.rules, rule), step));
			const preset = ruleBook.presets.find(each => each.name === name);
			if (preset) send({type: 'setRules', rules: withPreset(ruleBook, plan.rules, preset)});
		};
		return {
			...ruleItem(rule),
			options: rule.values.map(value => t(showValue(rule, value))),
			...steps('setRules', stepped),
		};
	};

	const houseRules: MenuItem = {
		label: t('plan.houseRulesItem'),
		explanation: t('plan.houseRulesExplanation'),
		hint: t('hint.open'),
		choose: () => screens.push(<HouseRules />),
	};
	return [
		{
			label: t('plan.game'),
			value: t(game.title),
			startsGroup: true,
			explanation: t(game.summary),
			...steps('setGame', step => send({type: 'setGame', game: stepFrom(games, game, step).id})),
		},
		...ruleBook.rules.filter(rule => rule.presetFor).map(leadingItem),
		...(ruleBook.presets.length > 0 ? [presetItem()] : []),
		...ruleBook.rules.filter(isBesidePreset).map(ruleItem),
		...(kind === 'shared' ? [clockItem, whoCanJoinItem] : []),
		...handItems,
		...(ruleBook.rules.some(rule => !isBesidePreset(rule)) ? [houseRules] : []),
	];
}

function HouseRules(): ReactNode {
	const t = useTranslate();
	const {plan, whyNotStart, people} = useParty();
	const {title, ruleBook, seats} = useGame(plan.game).definition;
	const {pop} = useScreens();
	const items = ruleBook.rules.filter(rule => !isBesidePreset(rule)).map(useRuleItem());
	const areEnough = people.filter(({place}) => place === 'seated').length >= seats.least;
	return (
		<MenuPage
			title={t(title)}
			details={[t('plan.houseRules'), capitalized(t(ruleBook.summarize(plan.rules)))]}
			items={[...items, {label: t('plan.done'), startsGroup: true, hint: t('hint.back'), choose: pop}]}
			notice={areEnough && whyNotStart ? t(whyNotStart) : undefined}
			onBack={pop}
		/>
	);
}
