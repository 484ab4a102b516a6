/** A plain static host, for the browser tests: `serve.ts FOLDER PORT`. */
import { createServer } from 'node:http';
import sirv from 'sirv';

const [folder, port] = process.argv.slice(2);
createServer(sirv(folder, { dev: true })).listen(Number(port), 'localhost');
