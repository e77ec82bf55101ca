import {type ReactNode, useState} from 'react';
import {refusalOf} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import {itemAt, stepFrom} from '../core/lists.js';
import {checkName} from '../core/names.js';
import {capitalized} from '../core/words.js';
import {type Choices, namesOf, newSetup, type Seat} from '../table/setup.js';
import {keys} from '../widgets/keys.js';
import {Layer} from '../widgets/layer.js';
import {type MenuItem, MenuPage} from '../widgets/menu-page.js';
import {TextPrompt} from '../widgets/text-prompt.js';
import {InGame} from './in-game.js';
import {mainRuleItems, type RuleEditor, singleRuleItems} from './rule-items.js';
import {describeKind, explainKind, kinds, withBot, withKind} from './seats.js';

interface SetupScreenProps {
	readonly game: GameDefinition;
	readonly initial: Choices;
	readonly onStart: (choices: Choices) => void;
	readonly onBack: () => void;
}

type Step = {readonly kind: 'rules'} | {readonly kind: 'seat' | 'name'; readonly seat: number};

/** The seats and the rules of a game at this keyboard. Every change is checked, so what it holds can always start. */
export function SetupScreen({game, initial, onStart, onBack}: SetupScreenProps): ReactNode {
	const [choices, setChoices] = useState(initial);
	const [step, setStep] = useState<Step>();
	const [notice, setNotice] = useState<string>();
	const {players, rules} = choices;
	const close = (): void => setStep(undefined);
	const change = (changes: Partial<Choices>): void => {
		const next = {...choices, ...changes};
		const refusal = refusalOf(() => newSetup(game, next));
		setNotice(refusal);
		if (!refusal) setChoices(next);
		if (step?.kind !== 'rules') close();
	};
	const editor: RuleEditor = {game, rules, seats: players.length, onChange: next => change({rules: next})};
	const canRemove = players.length > game.seats.least;
	const remove = (seat: number): void => change({players: players.toSpliced(seat, 1)});

	const seatItem = ({name, bot}: Seat, seat: number): MenuItem => ({
		id: `seat ${seat}`,
		startsGroup: seat === 0,
		label: `${seat + 1}. ${name}`,
		value: describeKind(bot),
		explanation: explainKind(bot),
		hint: 'edit',
		choose: () => setStep({kind: 'seat', seat}),
		adjust: by => change({players: withKind(players, seat, stepFrom(kinds, bot, by))}),
		actions: [
			{
				binding: keys.swapKind,
				hint: bot ? 'human' : 'bot',
				run: () => change({players: withKind(players, seat, bot ? undefined : 'normal')}),
			},
			{binding: keys.remove, hint: canRemove && 'remove', run: () => remove(seat)},
		],
	});
	const add: MenuItem = {
		label: 'Add a player',
		explanation: `Up to ${game.seats.most} can play. A new seat is a bot until you change it.`,
		hint: 'add',
		choose: () => change({players: withBot(players)}),
	};
	const items: MenuItem[] = [
		{label: 'Start the game', explanation: game.summary, hint: 'start', choose: () => onStart(choices)},
		...players.map(seatItem),
		...(refusalOf(() => newSetup(game, {rules, players: withBot(players)})) ? [] : [add]),
		...mainRuleItems(editor, () => setStep({kind: 'rules'})),
	];

	function further(): ReactNode {
		if (!step) return null;
		if (step.kind === 'rules')
			return (
				<MenuPage title={game.title} details={['Single rules']} items={singleRuleItems(editor, close)} onBack={close} />
			);
		const {seat} = step;
		const player = itemAt(players, seat);
		if (step.kind === 'name') {
			const rename = (text: string): void =>
				change({players: players.with(seat, {...player, name: checkName(text, namesOf(players.toSpliced(seat, 1)))})});
			return (
				<TextPrompt
					title={game.title}
					question={`Who sits in seat ${seat + 1}?`}
					initial={player.name}
					onSubmit={rename}
					onCancel={close}
				/>
			);
		}
		const edits: MenuItem[] = [
			{label: 'Rename', choose: () => setStep({kind: 'name', seat})},
			...kinds.map(kind => ({
				label: capitalized(describeKind(kind)),
				explanation: explainKind(kind),
				choose: () => change({players: withKind(players, seat, kind)}),
			})),
			...(canRemove ? [{label: 'Remove', choose: () => remove(seat)}] : []),
			{label: 'Back', choose: close},
		];
		return (
			<MenuPage title={game.title} details={[`Seat ${seat + 1}`]} heading={player.name} items={edits} onBack={close} />
		);
	}

	return (
		<InGame game={game} rules={rules}>
			<Layer isHidden={step !== undefined}>
				<MenuPage
					title={game.title}
					details={['New game']}
					items={items}
					notice={notice}
					onKey={key => key !== 'enter' && setNotice(undefined)}
					onBack={onBack}
				/>
			</Layer>
			{further()}
		</InGame>
	);
}
