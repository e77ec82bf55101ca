import {fail} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import {MAX_TALK_LENGTH} from '../../protocol/commands.js';
import {graphemes, printable, withoutDirectionMarks} from '../../utils/text.js';

/** More than any script puts on a letter. A taller pile would be drawn over other lines. */
const MANY_MARKS = /(\p{M}{4})\p{M}+/gu;

/** What is drawn as a space, and with it whatever draws nothing, which could otherwise keep a row of spaces apart. */
const BLANK = String.raw`\s\u2800\u3164\uFFA0\u115F\u1160\uFFFC\u{1D159}`;
const GAPS = new RegExp(String.raw`[${BLANK}][${BLANK}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]*`, 'gu');

/** One line that can neither steer a terminal nor hide behind blanks. */
export function checkTalk(typed: string): string {
	const text = printable(withoutDirectionMarks(typed).replace(GAPS, ' ')).replace(MANY_MARKS, '$1').trim();
	if (!/[^\p{M}\p{Default_Ignorable_Code_Point} ]/u.test(text)) fail(msg('talk.isEmpty'));
	if (text.length > 16 * MAX_TALK_LENGTH || graphemes(text).length > MAX_TALK_LENGTH) {
		fail(msg('talk.tooLong', {max: MAX_TALK_LENGTH}));
	}
	return text;
}
