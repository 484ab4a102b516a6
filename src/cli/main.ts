#!/usr/bin/env node
import Module from 'node:module';

// Node 22.8 and later keep what they compile, for the next command.
(Module as { enableCompileCache?(): unknown }).enableCompileCache?.();

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // Whoever was reading has seen enough, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) process.stderr.write(`sortilege: ${error.message}\n`);
    process.exit(2);
  });
}

void import('./program.ts').then(({ main }) => main(process.argv.slice(2)));
