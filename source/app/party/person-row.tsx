import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {PartySnapshot, PersonSnapshot} from '../../protocol/snapshot.js';
import {palette} from '../../terminal/palette.js';
import {widthOf} from '../../terminal/width.js';
import {clamp} from '../../utils/lists.js';
import {personInk} from '../../widgets/people/colors.js';
import {botFaces} from '../../widgets/people/portrait.js';
import {Optional} from '../../widgets/text/fitting.js';
import {Translated} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {OwnKey} from './line-up.js';
import {rolesOf} from './people.js';

const MAX_STARS = 5;
const NAME_WIDTH = {least: 4, most: 12};

interface PersonRowProps {
	readonly party: PartySnapshot;
	readonly person: PersonSnapshot;
	readonly isSelected: boolean;
}

/** The name, a person's number key or a bot's face, what they are to the party, and their wins tonight. */
export function PersonRow({party, person, isSelected}: PersonRowProps): ReactNode {
	const t = useTranslate();
	const {people, games} = party;
	const {name, bot, avatar, place, wins} = person;
	const badgeWidth = people.some(each => each.bot) ? 5 : people.some(({number}) => number !== undefined) ? 3 : 0;
	const nameWidth = clamp(
		Math.max(...people.map(each => widthOf(t.spell(each.name)))),
		NAME_WIDTH.least,
		NAME_WIDTH.most,
	);
	const color = place === 'gone' ? palette.muted : personInk(avatar.color);

	return (
		<Box flexGrow={1} columnGap={1}>
			<Box width={nameWidth + 1} paddingRight={1} flexShrink={0}>
				{/* Two names may differ only at their ends. */}
				<Text bold underline={isSelected} color={color} wrap="truncate-middle">
					{t.spell(name)}
				</Text>
			</Box>
			{badgeWidth > 0 && (
				<Box width={badgeWidth} flexShrink={0} justifyContent="center">
					{bot ? <Text color={color}>{botFaces[bot]}</Text> : place === 'seated' && <OwnKey person={person} />}
				</Box>
			)}
			<Box flexGrow={1} flexBasis={0} justifyContent="space-between">
				<Translated message={rolesOf(party, person)} color={isSelected ? undefined : palette.muted} wrap="truncate" />
				{wins > 0 && (
					<Optional>
						<Text color={palette.gold}> {'★'.repeat(Math.min(wins, MAX_STARS))}</Text>
					</Optional>
				)}
			</Box>
			<Box flexShrink={0}>{games > 0 && <Text>{wins}</Text>}</Box>
		</Box>
	);
}
