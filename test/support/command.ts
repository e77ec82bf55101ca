import {spawn, spawnSync} from 'node:child_process';
import pty from '@lydell/node-pty';
import {onTestFinished} from 'vitest';
import {scratch} from './folders.js';
import {CLI, IMPATIENT_CLI} from './paths.js';
import {Screen} from './screen.js';
import {until} from './until.js';

export function environment(home, more = {}) {
	return {PATH: process.env.PATH, HOME: home, PARLOR_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...more};
}

/** Runs the built command on pipes, to its end. */
export function run(args, {input = '', home = scratch(), env = {}} = {}) {
	const options = {input, env: environment(home, env), encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 60_000} as const;
	const {status, stdout, stderr} = spawnSync(process.execPath, [CLI, ...args], options);
	return {status, stdout, stderr, lastLine: stdout.trimEnd().split('\n').at(-1)};
}

/** Starts the built command on pipes. `through` is a shell command that ends by running its arguments. */
export function start(args, {home = scratch(), env = {}, through = 'exec "$@"', cli = CLI} = {}) {
	const child = spawn('sh', ['-c', through, 'sh', process.execPath, cli, ...args], {env: environment(home, env)});
	const running = {
		child,
		stdout: '',
		stderr: '',
		exited: new Promise(done => child.on('close', (status, signal) => done(status ?? signal))),
		says: pattern =>
			until(
				() => pattern.exec(running.stdout),
				() => running.stdout + running.stderr,
			),
	};
	for (const stream of ['stdout', 'stderr']) {
		child[stream].setEncoding('utf8').on('data', text => {
			running[stream] += text;
		});
	}
	child.stdin.on('error', () => {});
	onTestFinished(async () => {
		child.kill('SIGKILL');
		await running.exited;
	});
	return running;
}

/** Starts any program in a real pseudo-terminal. A concurrent test must give its own `onTestFinished`. */
export function inTerminal(
	file,
	args,
	{onFinished = onTestFinished, home = scratch(onFinished), env = {}, columns = 80, rows = 24} = {},
) {
	const child = pty.spawn(file, args, {
		cols: columns,
		rows,
		env: environment(home, env),
		name: env.TERM ?? 'xterm-256color',
	});
	const screen = new Screen(text => child.write(text), columns, rows);
	child.onData(text => screen.feed(text));
	let isRunning = true;
	const exited = new Promise(done =>
		child.onExit(({exitCode, signal}) => {
			isRunning = false;
			done(signal ? `signal ${signal}` : exitCode);
		}),
	);
	onFinished(async () => {
		if (isRunning) child.kill('SIGKILL');
		await exited;
	});
	const resize = (newColumns, newRows) => {
		screen.terminal.resize(newColumns, newRows);
		child.resize(newColumns, newRows);
	};
	return Object.assign(screen, {child, exited, resize, home});
}

export function launch(args, {cli = CLI, ...options} = {}) {
	return inTerminal(process.execPath, [cli, ...args], options);
}

/** The same with a key guard that keeps nobody waiting. */
export function launchImpatient(args, options = {}) {
	return launch(args, {...options, cli: IMPATIENT_CLI});
}
