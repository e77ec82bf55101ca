import {english} from '../../source/messages/translate.js';

export const adviceInEnglish = advice => ({...advice, reason: english(advice.reason)});

export function appraisalInEnglish({mistake, ...appraisal}) {
	if (!mistake) return appraisal;
	return {
		...appraisal,
		mistake: {...mistake, verdict: english(mistake.verdict), better: adviceInEnglish(mistake.better)},
	};
}
