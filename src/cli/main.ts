#!/usr/bin/env node
import { load } from './loader.ts';
import type * as Program from './program.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // Whoever was reading has seen enough, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) process.stderr.write(`sortilege: ${error.message}\n`);
    process.exit(2);
  });
}

void (load('./program.js') as typeof Program).main(process.argv.slice(2));
