import {Box} from 'ink';
import type {ReactNode} from 'react';
import {MenuPage, type MenuPageProps} from '../../widgets/menu/menu-page.js';
import {useViewport} from '../../widgets/page/viewport.js';
import {Portrait, portraitSizes} from '../../widgets/people/portrait.js';
import {Caption, Figure, type Portrayed} from './line-up.js';

/** What a list of labels and values needs beside a portrait. */
const LIST_WIDTH = 44;
const CAPTION_WIDTH = 20;

/** A menu about one person, who is shown as large as the window allows. */
export function PortraitPage({person, ...page}: MenuPageProps & {readonly person: Portrayed}): ReactNode {
	const {width, height} = useViewport();
	const size = (['large', 'medium'] as const).find(
		each => portraitSizes[each].width + LIST_WIDTH <= width && portraitSizes[each].height + 3 <= height,
	);
	if (size) {
		const besideWidth = portraitSizes[size].width;
		return (
			<MenuPage
				{...page}
				beside={<Figure person={person} size={size} width={besideWidth} />}
				besideWidth={besideWidth}
			/>
		);
	}

	const above = height >= 14 ? 'medium' : 'small';
	return (
		<MenuPage
			{...page}
			headingRows={portraitSizes[above].height}
			heading={
				<Box columnGap={2} alignItems="center">
					<Portrait {...person.avatar} bot={person.bot} size={above} />
					<Caption person={person} width={CAPTION_WIDTH} />
				</Box>
			}
		/>
	);
}
