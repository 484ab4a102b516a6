// Makes the pipes of a test pass for a terminal.
for (const stream of [process.stdin, process.stdout, process.stderr]) stream.isTTY = true;
