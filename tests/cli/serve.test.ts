import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { COMMAND, ENV, scratch } from './command.ts';

/** The built command, beside a small app and a file that is none of the app's. */
function installed() {
  const { cwd } = scratch({ 'private.txt': 'private' });
  cpSync(dirname(COMMAND), join(cwd, 'cli'), { recursive: true });
  mkdirSync(join(cwd, 'web'));
  writeFileSync(join(cwd, 'web/index.html'), '<title>App</title>');
  return join(cwd, 'cli/sortilege.js');
}

async function serve(command) {
  const child = spawn(process.execPath, [command, 'serve', '--port', '0', '--json'], { env: ENV });
  onTestFinished(() => void child.kill());
  const url = new URL(JSON.parse((await once(child.stdout, 'data'))[0]).url);
  const ask = async (path, method = 'GET', headers = {}) => {
    const [response] = await once(request(url, { path, method, headers }).end(), 'response');
    return { status: response.statusCode, body: await text(response) };
  };
  return { url, ask };
}

describe('serve', () => {
  it('gives out the app on 127.0.0.1, and nothing else', async () => {
    const { url, ask } = await serve(installed());
    expect(url.hostname).toBe('127.0.0.1');
    const outside = [
      '/../private.txt',
      '/%2e%2e/private.txt',
      '/..%2fprivate.txt',
      '/..\\private.txt',
      '/../cli/sortilege.js',
    ];
    for (const path of [...outside, '/%', '/%00', '/constructor', '/__proto__', '/absent.js'])
      expect(await ask(path), path).toEqual({ status: 404, body: '' });
    expect((await ask('/', 'POST')).status).toBe(405);
    expect(await ask('/?from=link')).toEqual({ status: 200, body: '<title>App</title>' });
  });

  it('follows the folder as a build empties it and fills it again', async () => {
    const command = installed();
    const web = join(dirname(command), '../web');
    const { ask } = await serve(command);
    rmSync(web, { recursive: true });
    expect((await ask('/')).status).toBe(404);
    mkdirSync(web);
    writeFileSync(join(web, 'index.html'), '<title>A newer app</title>');
    writeFileSync(join(web, 'new.js'), '1');
    expect(await ask('/')).toEqual({ status: 200, body: '<title>A newer app</title>' });
    expect(await ask('/new.js')).toEqual({ status: 200, body: '1' });
  });

  it('refuses a range that ends before it starts, and goes on', async () => {
    const { ask } = await serve(installed());
    expect((await ask('/', 'GET', { Range: 'bytes=5-2' })).status).toBe(416);
    expect((await ask('/')).status).toBe(200);
  });

  it('says when its port is taken', async () => {
    const command = installed();
    const { url } = await serve(command);
    const { status, stderr } = spawnSync(process.execPath, [command, 'serve', '--port', url.port], {
      env: ENV,
      encoding: 'utf8',
    });
    expect(status).toBe(2);
    expect(stderr).toBe(`sortilege: Port ${url.port} is already in use. Choose another with --port.\n`);
  });
});
