import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Message, msg} from '../../messages/message.js';
import {palette, type Swatch} from '../../terminal/palette.js';
import {Panel} from '../../widgets/panel.js';
import {Muted, Tag} from '../../widgets/text/styled.js';
import {useTranslate} from '../../widgets/text/translation.js';

const cards: readonly (readonly [label: Message, fill: Swatch, ink: Swatch])[] = [
	[msg('sample.red'), 'red', 'white'],
	[msg('sample.yellow'), 'yellow', 'black'],
	[msg('sample.green'), 'green', 'white'],
	[msg('sample.blue'), 'blue', 'white'],
	[msg('sample.wild'), 'wild', 'white'],
];

export const SAMPLE_ROWS = {spaced: 7, tight: 4};

/** Some of what a game shows, to judge the colours and the characters by. */
export function Sample({rows}: {readonly rows: number}): ReactNode {
	const t = useTranslate();

	return (
		<Panel title={t('sample.title')} width={38} height={rows}>
			<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
				<Box flexDirection="column" alignItems="center" rowGap={rows === SAMPLE_ROWS.spaced ? 1 : 0}>
					<Box columnGap={1}>
						{cards.map(([label, fill, ink]) => (
							<Tag key={fill} fill={fill} ink={ink}>
								{t(label)}
							</Tag>
						))}
					</Box>
					<Box columnGap={1}>
						<Text color={palette.gold}>★</Text>
						<Text bold color={palette.coral}>
							X
						</Text>
						<Text color={palette.line}>│</Text>
						<Text bold color={palette.sky}>
							O
						</Text>
						<Box columnGap={2} marginLeft={1}>
							<Text bold color={palette.leaf}>
								{t('sample.firstName')}
							</Text>
							<Text bold color={palette.orchid}>
								{t('sample.secondName')}
							</Text>
							<Muted>←↑↓→ {t('hint.move')}</Muted>
						</Box>
					</Box>
				</Box>
			</Box>
		</Panel>
	);
}
