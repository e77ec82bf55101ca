import type {CommanderError, HelpConfiguration} from 'commander';
import {type Message, msg, sentences, verbatim} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {capitalized, printable} from '../../utils/text.js';

// Commander has words of its own, in English only. These put the catalogues' in their place.

const headings: Readonly<Record<string, Message>> = {
	'Usage:': msg('usage.heading.usage'),
	'Arguments:': msg('usage.heading.arguments'),
	'Options:': msg('usage.heading.options'),
	'Global Options:': msg('usage.heading.globalOptions'),
	'Commands:': msg('usage.heading.commands'),
};

export function helpIn(t: Translate): HelpConfiguration {
	return {
		showGlobalOptions: true,
		styleTitle: title => t(headings[title] ?? verbatim(title)),
		optionDescription: ({description, required, defaultValue}) =>
			required && defaultValue !== undefined ? t('usage.default', {description, value: defaultValue}) : description,
	};
}

const faults: readonly (readonly [RegExp, (...parts: string[]) => Message])[] = [
	[/^unknown option '(.*)'$/, text => msg('usage.fault.unknownOption', {text})],
	[/^unknown command '(.*)'$/, text => msg('usage.fault.unknownCommand', {text})],
	[/^missing required argument '(.*)'$/, text => msg('usage.fault.missingArgument', {text})],
	[/^option '(.*)' argument missing$/, text => msg('usage.fault.optionMissingArgument', {text})],
	[
		/^option '(.*?)' argument '(.*)' is invalid\. (.*)$/,
		(option, text, reason) => msg('usage.fault.invalidArgument', {option, text, reason}),
	],
	[
		/^option '(.*)' cannot be used with option '(.*)'$/,
		(option, other) => msg('usage.fault.conflictingOption', {option, other}),
	],
	[
		/^too many arguments for '(.*)'\. Expected (\d+) \w+ but got (\d+)\.$/,
		(text, expected, count) => msg('usage.fault.excessArguments', {text, expected: Number(expected), count}),
	],
];

/** Its errors come as finished sentences, so their parts are taken out of those. */
export function explainFault({message}: CommanderError): Message {
	const [, whole = message, several, suggestion] =
		/^error: (.*?)(?:\n\(Did you mean (one of )?(.*)\?\))?$/s.exec(message) ?? [];
	const fault = printable(whole.slice(0, 300));
	const [known] = faults.flatMap(([pattern, explain]) => {
		const match = pattern.exec(fault);
		return match ? explain(...match.slice(1)) : [];
	});
	return sentences(
		known ?? verbatim(capitalized(fault).replace(/\.?$/, '.')),
		suggestion ? msg(several ? 'usage.didYouMeanOneOf' : 'usage.didYouMean', {text: suggestion}) : msg('usage.seeHelp'),
	);
}
