import type {ReactNode} from 'react';
import {refusalOf} from '../../core/errors.js';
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
import {clocks, showClock} from '../../party/plan.js';
import {stepFrom} from '../../utils/lists.js';
import {type MenuItem, stepping} from '../../widgets/menu/menu.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {useScreens} from '../../widgets/screens.js';
import {useConnection, useGame, useParty, useSend} from '../client.js';

/** Only the host's items step. For the others they are there to be read. */
function useStepping(): (adjust: (step: number) => void) => Pick<MenuItem, 'hint' | 'choose' | 'adjust'> {
	return useParty().isHost ? stepping : () => ({hint: false, choose: () => {}});
}

/** Among numbers on offer, with the present one even if it is not. */
function stepAmong<Value extends RuleValue>(offered: readonly Value[], value: Value, step: number): Value {
	const values = offered.includes(value)
		? offered
		: [...offered, value].sort((one, other) => Number(one) - Number(other));
	return stepFrom(values, value, step);
}

function useRuleItem(): (rule: Rule) => MenuItem {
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
		return {label: rule.label, value: showValue(rule, value), explanation: rule.explain(value), ...steps(adjust)};
	};
}

export function useClockItem(): MenuItem {
	const {clock} = useParty().plan;
	const send = useSend();
	return {
		label: 'Turn clock',
		value: showClock(clock),
		explanation:
			clock === 0 ? 'Everyone takes the time they need.' : 'When the time runs out, a bot makes that one move.',
		...useStepping()(step => send({type: 'setClock', seconds: stepAmong(clocks, clock, step)})),
	};
}

/** The next game: which, under what rules, how long and, among several keyboards, how fast and for whom. */
export function usePlanItems(): MenuItem[] {
	const {plan, code, people} = useParty();
	const games = useConnection().games.map(({definition}) => definition);
	const game = useGame(plan.game).definition;
	const {ruleBook} = game;
	const screens = useScreens();
	const send = useSend();
	const steps = useStepping();
	const ruleItem = useRuleItem();
	const clockItem = useClockItem();

	const presetItem = (): MenuItem => {
		const {preset, changed} = nearestPreset(ruleBook, plan.rules);
		const summary = changed.every(rule => rule.outlastsPreset) ? [preset.summary] : [];
		const stepped = (step: number): void =>
			void send({type: 'setRules', rules: withPreset(ruleBook, plan.rules, stepFrom(ruleBook.presets, preset, step))});
		return {
			label: 'Rules',
			value: titleOf(ruleBook, plan.rules),
			explanation: [...summary, ...changed.map(rule => rule.explain(valueIn(plan.rules, rule)))].join(' '),
			...steps(stepped),
		};
	};
	const listedItem: MenuItem = {
		label: 'Who can join',
		value: plan.isListed ? 'anyone here' : 'by code only',
		explanation: plan.isListed
			? 'The table is listed in the lobby.'
			: 'The table is not listed. Give your friends its code.',
		...steps(() => send({type: 'setListed', isListed: !plan.isListed})),
	};
	const curtainItem: MenuItem = {
		label: 'Curtain',
		value: plan.hasCurtain ? 'on' : 'off',
		explanation: plan.hasCurtain
			? 'Each hand is hidden until its owner has the keyboard.'
			: 'For small children: the hand to move always shows.',
		...steps(() => send({type: 'setCurtain', hasCurtain: !plan.hasCurtain})),
	};
	const houseRules: MenuItem = {
		label: 'House rules…',
		explanation: 'The rules one by one.',
		hint: 'open',
		choose: () => screens.push(<HouseRules />),
	};
	return [
		{
			label: 'Game',
			value: game.title,
			startsGroup: true,
			explanation: game.summary,
			...steps(step => send({type: 'setGame', game: stepFrom(games, game, step).id})),
		},
		...(ruleBook.presets.length > 0 ? [presetItem()] : []),
		...ruleBook.rules.filter(({prominent}) => prominent).map(ruleItem),
		...(code ? [clockItem, listedItem] : []),
		...(!code && game.secrets && people.filter(({bot, place}) => !bot && place === 'seated').length > 1
			? [curtainItem]
			: []),
		...(ruleBook.rules.some(({prominent}) => !prominent) ? [houseRules] : []),
	];
}

function HouseRules(): ReactNode {
	const {plan, whyNotStart, people} = useParty();
	const {title, ruleBook, seats} = useGame(plan.game).definition;
	const {pop} = useScreens();
	const items = ruleBook.rules.filter(({prominent}) => !prominent).map(useRuleItem());
	const areEnough = people.filter(({place}) => place === 'seated').length >= seats.least;
	return (
		<MenuPage
			title={title}
			details={['House rules', ruleBook.summarize(plan.rules)]}
			items={[...items, {label: 'Done', startsGroup: true, hint: 'back', choose: pop}]}
			notice={areEnough ? whyNotStart : undefined}
			onBack={pop}
		/>
	);
}
