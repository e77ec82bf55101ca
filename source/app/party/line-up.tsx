import {Box, type BoxProps, Text} from 'ink';
import type {ReactNode} from 'react';
import {msg} from '../../messages/message.js';
import type {PersonSnapshot} from '../../protocol/snapshot.js';
import {personIntent} from '../../settings/keymap.js';
import {palette} from '../../terminal/palette.js';
import {useKeymap} from '../../widgets/keys/use-keymap.js';
import {personInk} from '../../widgets/people/colors.js';
import {NumberKey} from '../../widgets/people/number-key.js';
import {Portrait, type PortraitSize, portraitSizes} from '../../widgets/people/portrait.js';
import {Translated} from '../../widgets/text/translated.js';
import {useTranslate} from '../../widgets/text/translation.js';

/** Somebody as a picture shows them. */
export type Portrayed = Pick<PersonSnapshot, 'name' | 'avatar'> &
	Partial<Pick<PersonSnapshot, 'bot' | 'number' | 'partner'>>;

const sizes = ['large', 'medium', 'small'] as const;
/** The most room that a name gets beyond its portrait. */
const MAX_SPACING = 8;

/** The rows that a portrait wants clear under it, and the columns on each side. */
const airOf = (size: PortraitSize): number => (size === 'large' ? 1 : 0);

/** The largest portraits that fit side by side in so many cells, with what is written under them. */
export function lineUpLayout(
	players: readonly Portrayed[],
	width: number,
	height: number,
): {readonly size: PortraitSize; readonly rows: number} | undefined {
	const captionRows = players.some(({partner}) => partner) ? 2 : 1;
	return sizes
		.map(size => ({size, rows: portraitSizes[size].height + airOf(size) + captionRows}))
		.find(
			({size, rows}) =>
				players.length > 0 &&
				rows <= height &&
				players.length * (portraitSizes[size].width + 1 + 2 * airOf(size)) <= width,
		);
}

interface LineUpProps {
	readonly players: readonly Portrayed[];
	readonly size: PortraitSize;
	readonly width: number;
}

/** The players from left to right, in the order of their seats. */
export function LineUp({players, size, width}: LineUpProps): ReactNode {
	const each = Math.min(portraitSizes[size].width + MAX_SPACING, Math.floor(width / players.length) - 1);

	return (
		<Box columnGap={1}>
			{players.map(player => (
				<Figure key={player.name} person={player} size={size} width={each} />
			))}
		</Box>
	);
}

interface FigureProps {
	readonly person: Portrayed;
	readonly size: PortraitSize;
	readonly width: number;
}

/** A portrait, and under it who that is. */
export function Figure({person, size, width}: FigureProps): ReactNode {
	return (
		<Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
			<Portrait {...person.avatar} bot={person.bot} size={size} />
			<Caption person={person} width={width} marginTop={airOf(size)} />
		</Box>
	);
}

interface CaptionProps extends Pick<BoxProps, 'marginTop'> {
	readonly person: Portrayed;
	readonly width: number;
}

/** The name, with a person's key before it and the partner's name under it. */
export function Caption({person, ...box}: CaptionProps): ReactNode {
	const t = useTranslate();
	const {name, avatar, bot, partner} = person;

	return (
		<Box flexDirection="column" flexShrink={0} {...box}>
			<Box justifyContent="center" columnGap={1}>
				{!bot && <OwnKey person={person} />}
				<Box>
					<Text bold color={personInk(avatar.color)} wrap="truncate">
						{t.spell(name)}
					</Text>
				</Box>
			</Box>
			{partner && (
				<Box justifyContent="center">
					<Translated message={msg('players.with', {name: partner})} color={palette.muted} wrap="truncate" />
				</Box>
			)}
		</Box>
	);
}

/** The tenth person's key is 0, which follows 9 on a keyboard. */
export function OwnKey({person: {number, avatar}}: {readonly person: Portrayed}): ReactNode {
	const keymap = useKeymap();
	return (
		number !== undefined && (
			<Box flexShrink={0}>
				<NumberKey label={keymap[personIntent(number)][0] ?? ''} color={avatar.color} />
			</Box>
		)
	);
}
