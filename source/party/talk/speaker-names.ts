import {fail} from '../../core/errors.js';
import {checkName, freeName, isSameName, nameKey, repairName} from '../../core/names.js';
import {msg} from '../../messages/message.js';
import {excerpt} from '../../utils/text.js';

/** A colon and its likes. With one, a name would make every notice about its bearer read as somebody's words. */
const COLONS = /[:\u02D0\u02F8\u0589\u05C3\u2236\uA789\uFE13\uFE30\uFE55\uFF1A]/g;

/** Cyrillic and Greek letters, above the Latin ones that they are drawn like. */
const TWINS = 'АВЕКМНОРСТХУЅІЈаеорсухѕіјһԁΑΒΕΖΗΙΚΜΝΟΡΤΥΧον';
const LATIN = 'ABEKMHOPCTXYSIJaeopcyxsijhdABEZHIKMNOPTYXov';

/** The name with Latin letters for those that are drawn like them. */
export function asDrawn(name: string): string {
	return name.normalize('NFD').replace(/./gu, each => LATIN[TWINS.indexOf(each)] ?? each);
}

function looksAlike(one: string, other: string): boolean {
	return isSameName(one, other) || isSameName(asDrawn(one), asDrawn(other));
}

function passesForOperator(name: string): boolean {
	const letters = nameKey(asDrawn(name)).replaceAll('0', 'o').replace(/\P{L}/gu, '');
	return /^(the)?(server|parlor)?(operator|admin(istrator)?|server|parlor)$/.test(letters);
}

/** A name that somebody asks for on a server, where it stands before their words and must pass for nobody else's. */
export function checkSpeaker(text: string, taken: readonly string[], kept: readonly string[]): string {
	const name = checkName(text, taken);
	if (name.search(COLONS) >= 0) fail(msg('name.hasColon'));
	const twin = taken.find(other => looksAlike(other, name));
	if (twin !== undefined) fail(msg('name.looksAlike', {text: excerpt(twin)}));
	if (kept.some(other => looksAlike(other, name))) fail(msg('name.isKept', {text: excerpt(name)}));
	if (passesForOperator(name)) fail(msg('name.isOperators'));
	return name;
}

/** The nearest such name to a login name, which is never refused. */
export function freeSpeaker(login: string, taken: readonly string[]): string {
	const repaired = repairName(login.replace(COLONS, ' '));
	const name = passesForOperator(repaired) ? repairName('') : repaired;
	for (const tried: string[] = []; ; ) {
		const candidate = freeName(name, [...taken, ...tried]);
		if (!taken.some(other => looksAlike(other, candidate))) return candidate;
		tried.push(candidate);
	}
}
