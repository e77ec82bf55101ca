import type {ReactNode} from 'react';
import {explainError, SaveError} from '../../core/errors.js';
import type {Home} from '../../home/home.js';
import {msg} from '../../messages/message.js';
import type {Binding} from '../../widgets/keys/bindings.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/page/reader.js';
import {useScreens} from '../../widgets/page/screens.js';
import {useTranslate} from '../../widgets/text/translation.js';
import {RankingsPage} from './rankings-page.js';
import {useRecords} from './use-records.js';

const whyKey: Binding = {intents: ['explain'], help: msg('help.whyLeftOut'), rank: 1};

export function RecordsScreen({home}: {readonly home: Home}): ReactNode {
	const t = useTranslate();
	const screens = useScreens();
	const {percent = 0, records, error} = useRecords(home);
	if (error && !(error instanceof SaveError)) throw error;
	const {rankings = [], problems = []} = records ?? {};
	const notice = problems.length > 0 ? t('records.leftOut', {count: problems.length}) : undefined;
	const explain = (): void =>
		screens.push(
			<Reader title={t('records.title')} sections={[{heading: msg('records.leftOutHeading'), paragraphs: problems}]} />,
		);
	const actions = notice ? [{binding: whyKey, hint: t('hint.why'), run: explain}] : [];
	if (rankings.length > 0) {
		const people = rankings[0]?.rows.length ?? 0;
		return (
			<RankingsPage
				title={t('records.title')}
				details={[t('records.playerCount', {count: people})]}
				rankings={rankings}
				avatarOf={name => home.avatarOf(name)}
				news={notice}
				actions={actions}
			/>
		);
	}
	const waiting = error instanceof SaveError ? t(explainError(error)) : t('records.reading', {percent});
	return (
		<MenuPage
			title={t('records.title')}
			heading={records ? t('records.none') : waiting}
			items={[{label: t('common.back'), choose: screens.pop}]}
			notice={notice}
			actions={actions}
			onBack={screens.pop}
		/>
	);
}
