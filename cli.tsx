#!/usr/bin/env node
import manifest from './package.json' with {type: 'json'};
import {main} from './source/command/main.js';
import {games} from './source/games/index.js';

process.exitCode = await main(process.argv.slice(2), games, manifest.version);
