#!/usr/bin/env node
// Becomes dist/cli.js.
import {compiledCommand} from './compiled.js';

await compiledCommand(import.meta.url).run();
