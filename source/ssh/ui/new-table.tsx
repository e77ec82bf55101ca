import {type ReactNode, useState} from 'react';
import {InGame} from '../../app/in-game.js';
import {mainRuleItems, type RuleEditor, singleRuleItems} from '../../app/rule-items.js';
import {refusalOf} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {stepFrom} from '../../core/lists.js';
import {Layer} from '../../widgets/layer.js';
import {type MenuItem, MenuPage, stepping} from '../../widgets/menu-page.js';
import type {RoomPlan} from '../room-files.js';

interface NewTableProps {
	readonly game: GameDefinition;
	/** May throw `IllegalArgumentException`. */
	readonly onCreate: (plan: RoomPlan) => void;
	readonly onBack: () => void;
}

const clocks = [0, 10, 20, 30, 60, 120];

export function NewTable({game, onCreate, onBack}: NewTableProps): ReactNode {
	const seats = game.seats.least;
	const [plan, setPlan] = useState<RoomPlan>({game, rules: game.ruleBook.resolve({}, seats), isListed: true, clock: 0});
	const [isInRules, setIsInRules] = useState(false);
	const [notice, setNotice] = useState<string>();
	const {rules, isListed, clock} = plan;
	const editor: RuleEditor = {game, rules, seats, onChange: next => setPlan({...plan, rules: next})};
	const close = (): void => setIsInRules(false);

	const items: MenuItem[] = [
		{
			label: 'Open the table',
			explanation: 'Then friends can join, and you can add bots.',
			hint: 'open',
			choose: () => setNotice(refusalOf(() => onCreate(plan))),
		},
		...mainRuleItems(editor, () => setIsInRules(true)),
		{
			label: 'Who can join',
			value: isListed ? 'anyone here' : 'by code only',
			startsGroup: true,
			explanation: isListed
				? 'The table is listed in the lobby.'
				: 'The table is not listed. Give your friends its code.',
			...stepping(() => setPlan({...plan, isListed: !isListed})),
		},
		{
			label: 'Turn clock',
			value: clock === 0 ? 'off' : `${clock} seconds`,
			explanation:
				clock === 0 ? 'Everyone takes the time they need.' : 'When the time runs out, a bot makes that one move.',
			...stepping(step => setPlan({...plan, clock: stepFrom(clocks, clock, step)})),
		},
	];
	return (
		<InGame game={game} rules={rules}>
			<Layer isHidden={isInRules}>
				<MenuPage
					title={game.title}
					details={['New table']}
					items={items}
					notice={notice}
					onKey={key => key !== 'enter' && setNotice(undefined)}
					onBack={onBack}
				/>
			</Layer>
			{isInRules && (
				<MenuPage title={game.title} details={['Single rules']} items={singleRuleItems(editor, close)} onBack={close} />
			)}
		</InGame>
	);
}
