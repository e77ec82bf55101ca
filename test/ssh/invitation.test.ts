import {describe, expect, test} from 'vitest';
import {likelyAddresses, vpnAddresses} from '../../source/client/addresses.js';
import {parsePublicAddress, parseVia} from '../../source/client/endpoint.js';
import {commandFor, stepsOf} from '../../source/client/invitation.js';
import {msg} from '../../source/messages/message.js';
import {english} from '../../source/messages/translate.js';
import {parseAuthorizedKeys} from '../../source/ssh/login/parse-authorized-keys.js';
import {host, logIn, newKey, publicKeyOf} from '../support/ssh.js';
import {openTerminal} from '../support/visitor.js';
import {said} from '../support/words.js';

const on = (address, mac = '11:22:33:44:55:66') => [
	{address, mac, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: address === '127.0.0.1'},
];

describe('the address to give a friend', () => {
	test.each([
		[{lo: on('127.0.0.1'), eth0: on('169.254.3.4'), wlan0: on('192.168.1.20')}, ['192.168.1.20', '169.254.3.4']],
		[
			{vboxnet0: on('192.168.99.1'), docker0: on('172.17.0.1'), en0: on('10.0.0.7')},
			['10.0.0.7', '192.168.99.1', '172.17.0.1'],
		],
		[
			{'Ethernet 2': on('192.168.9.1', '0a:00:27:00:00:0c'), 'Wi-Fi': on('192.168.0.5')},
			['192.168.0.5', '192.168.9.1'],
		],
		[{tailscale0: on('100.101.1.2'), eth0: [...on('fe80::1'), ...on('192.168.1.20')]}, ['192.168.1.20', '100.101.1.2']],
		[{lo: on('127.0.0.1'), docker0: on('172.17.0.1')}, []],
	])('among %j', (interfaces, addresses) => {
		expect(likelyAddresses(interfaces, true)).toEqual(addresses);
	});

	test('is an IPv6 one only where the server listens on that', () => {
		const interfaces = {eth0: on('2001:db8::5')};
		expect([true, false].map(hasIpv6 => likelyAddresses(interfaces, hasIpv6))).toEqual([['2001:db8::5'], []]);
	});

	test('on a VPN is known by its range or its interface', () => {
		const interfaces = {
			eth0: on('100.63.0.1'),
			utun4: on('100.101.1.2'),
			Ethernet: on('100.127.0.9'),
			wg0: on('10.8.0.2'),
		};
		expect(vpnAddresses(interfaces)).toEqual(['100.101.1.2', '100.127.0.9', '10.8.0.2']);
	});

	test.each([
		['example.org', port => `ssh -p ${port} example.org`],
		['[2001:db8::1]:4000', () => 'ssh -p 4000 2001:db8::1'],
	])('is what --public %s says', async (text, command) => {
		const server = await host({public: parsePublicAddress(text)});
		expect(commandFor(server.invitation())).toBe(command(server.port));
	});

	test('comes with the others, or with the news that there is none', () => {
		const textOf = shown =>
			stepsOf(shown, undefined)
				.flatMap(({sentence, toCopy}) => [said(sentence), toCopy ?? []].flat())
				.join('\n');
		const invitation = {
			reach: 'network',
			address: '10.0.0.7',
			otherAddresses: ['10.1.0.7'],
			port: 2222,
			access: 'open',
		};
		expect(textOf(invitation)).toMatch(/2222 10.0.0.7\nIf that fails, try 10.1.0.7/);
		const offline = {
			...invitation,
			reach: 'machine',
			address: 'localhost',
			otherAddresses: [],
			obstacle: msg('invitation.noNetwork'),
		};
		expect(textOf(offline)).toMatch(/on no network.*\nOn this machine only/);
	});
});

test.each([
	['after a comment', (one, two) => `${one} ann@home${two} bob@home`, 1, 'admits only its first key'],
	['after a space', (one, two) => `${one} ${two}`, 1, 'admits only its first key'],
	['with nothing between', (one, two) => one + two, undefined, 'it has more than one'],
])('a second key on a line, %s, gets a warning', (_title, joined, count, warning) => {
	const {fingerprints, warnings} = parseAuthorizedKeys(
		Buffer.from(joined(publicKeyOf(newKey()), publicKeyOf(newKey()))),
	);
	expect(warnings.map(each => english(each))).toEqual([expect.stringContaining(warning)]);
	expect(fingerprints.size).toBeLessThanOrEqual(1);
	if (count) expect(fingerprints.size).toBe(count);
});

test('a client that tries file transfer and a command first still gets its terminal', async () => {
	const server = await host({open: true});
	const client = await logIn(server, 'ann');
	expect(await new Promise(resolve => client.sftp(resolve))).toBeInstanceOf(Error);
	const status = await new Promise(resolve =>
		client.exec('uname -a', (_error, channel) => channel.resume().on('close', resolve)),
	);
	expect(status).toBe(1);
	await (await openTerminal(client)).sees('Lobby');
	expect(server.lines.join()).not.toContain('turned away');
});

test.each([
	['relay', {host: 'relay'}],
	[' ann@example.org:2200\n', {user: 'ann', host: 'example.org', port: 2200}],
	['token+tcp@example.org', {user: 'token+tcp', host: 'example.org'}],
	['ann@corp@example.org', {user: 'ann@corp', host: 'example.org'}],
	['2001:db8::1', {host: '2001:db8::1'}],
	['ann@[::1]:22', {user: 'ann', host: '::1', port: 22}],
])('--via %j is read', (text, endpoint) => {
	expect(parseVia(text)).toEqual(endpoint);
});

test.each([
	'',
	'-oProxyCommand=x',
	'ann@-x',
	'-l@host',
	'a b',
	'a;b',
	'$(x)',
	'`x`@host',
	'%h',
	'@host',
	'host:',
	'host:0',
	'host:65536',
	'host:22:22',
	'[host]',
	'a\nb',
	'fe80::1%x',
	'ssh://host',
])('%j is neither a machine nor a public address', text => {
	for (const parse of [parseVia, parsePublicAddress]) expect(() => parse(text)).toThrow('is not');
});
