#!/usr/bin/env node
import { main } from './program.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // Whoever was reading has seen enough, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) process.stderr.write(`sortilege: ${error.message}\n`);
    process.exit(2);
  });
}

void main(process.argv.slice(2));
