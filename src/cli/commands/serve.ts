import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import serveStatic from 'serve-static';
import * as v from 'valibot';
import { whole } from '../../engine/index.ts';
import { checkedFlags } from '../flags/checked.ts';
import { CliError, type Session } from '../session.ts';

const HOST = '127.0.0.1';
/** A browser keeps campaigns by address, so the port must be the same from one evening to the next. */
const USUAL_PORT = 4720;
/** The bundle's files are all in `dist/cli`. */
const APP = join(__dirname, '..', 'web');

async function serve(session: Session, port: number): Promise<void> {
  const { serve: text } = session.text;
  if (!existsSync(join(APP, 'index.html'))) throw new CliError(text.notBuilt);
  const files = serveStatic(APP, {
    redirect: false,
    setHeaders: (response) =>
      response.setHeader('Cache-Control', 'no-cache').setHeader('X-Content-Type-Options', 'nosniff'),
  });
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (!request.url?.startsWith('/')) response.writeHead(400).end();
    else
      files(request, response, (error) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(error?.status ?? 404, { 'Content-Length': 0 }).end();
      });
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new CliError(text.portTaken(port));
    throw code === 'EACCES' ? new CliError(text.portRefused(port)) : error;
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  session.answer({ url }, () => [text.ready(url)]);
}

export function define(command: Command, session: Session): void {
  const read = checkedFlags(session, command, { port: v.optional(whole(0, 65_535), USUAL_PORT) });
  command.action(async () => serve(session, (await read()).port));
}
