import {spawnSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Script} from 'node:vm';
import {transformSync} from 'esbuild';
import {expect, test} from 'vitest';
import {noticesFor} from '../../scripts/notices.js';
import {environment, run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {CLI} from '../support/paths.js';
import {preloading} from '../support/preload.js';

const onNode = version => preloading(`Object.defineProperty(process.versions, 'node', {value: '${version}'})`);

test.each([
	['18.20.5', ['ttt']],
	['19.9.0', ['serve', '--port', '0']],
	['8.17.0', ['--version']],
])('Node %s is refused in one line', (version, args) => {
	expect(run(args, {env: onNode(version)})).toMatchObject({
		status: 1,
		stdout: '',
		stderr: `parlor: Parlor needs Node 20 or later, and this is Node ${version}.\n`,
	});
});

test.each(['20.0.0', '100.0.0'])('Node %s is accepted', version => {
	expect(run(['--version'], {env: onNode(version)})).toMatchObject({status: 0, stderr: ''});
});

test('the launcher parses on an old Node, which may take it for a script', () => {
	const code = readFileSync(CLI, 'utf8');
	const lowered = target => transformSync(code, {target, supported: {'dynamic-import': true}}).code;
	expect(lowered('es2015')).toBe(lowered('esnext'));
	expect(() => new Script(code)).not.toThrow();
});

test("Node's compile cache is turned on, but not with --no-save", () => {
	const env = preloading(`import module from 'node:module';
		module.enableCompileCache = () => console.error('caching');`);
	expect(run(['games'], {env})).toMatchObject({status: 0, stderr: 'caching\n'});
	expect(run(['games', '--no-save'], {env})).toMatchObject({status: 0, stderr: ''});
});

test('a game needs none of the code for SSH', () => {
	const folder = scratch();
	cpSync('dist', folder, {recursive: true});
	writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
	const scripts = readdirSync(folder, {recursive: true}).filter(name => name.endsWith('.js'));
	const forSsh = scripts.filter(name => readFileSync(join(folder, name), 'utf8').includes('ssh-userauth'));
	expect(forSsh).toHaveLength(1);
	rmSync(join(folder, forSsh[0]));
	const options = {env: environment(folder), encoding: 'utf8'} as const;
	expect(spawnSync(process.execPath, [join(folder, 'cli.js'), 'ttt', 'bot', 'bot'], options)).toMatchObject({
		status: 0,
		stderr: '',
	});
});

test('every bundled package has its copyright line and its terms in the notices', () => {
	const notices = readFileSync('dist/notices.txt', 'utf8').split(`\n${'-'.repeat(80)}\n\n`);
	const nameOf = notice => notice.split(' ')[0];
	expect(notices.map(nameOf)).toEqual(expect.arrayContaining(['ink', 'react', 'ssh2', 'yoga-layout']));
	const isWhole = notice =>
		/public domain/.test(notice) || (/copyright|\(c\)/i.test(notice) && /Permission|Redistribution/.test(notice));
	expect(notices.filter(notice => !isWhole(notice)).map(nameOf)).toEqual([]);
});

test('a package without a licence stops the build', () => {
	const folder = join(scratch(), 'node_modules', 'bare');
	cpSync('package.json', join(folder, 'package.json'));
	expect(() => noticesFor([join(folder, 'index.js')])).toThrow('without its licence');
});
