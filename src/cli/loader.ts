/**
 * Loads the bundle's files with the bytecode that the build left beside them. Compiling is otherwise half the time of
 * a cast, and Node 20 has no compile cache. V8 ignores bytecode that another version made.
 */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const loaded = new Map<string, { readonly script: Script; exports: unknown }>();
const bytecodeOf = (file: string): string => `${file}.v8`;

export function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const filename = join(__dirname, name);
  let chunk = loaded.get(filename);
  if (!chunk) {
    const cachedData = existsSync(bytecodeOf(filename)) ? readFileSync(bytecodeOf(filename)) : undefined;
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    chunk = { script: new Script(source, { filename, cachedData }), exports: {} };
    loaded.set(filename, chunk);
    chunk.script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  }
  return chunk.exports;
}

/** For the build: keeps the bytecode of all that has run so far. */
export function saveBytecode(): void {
  for (const [file, { script }] of loaded) {
    writeFileSync(`${file}.tmp`, script.createCachedData());
    renameSync(`${file}.tmp`, bytecodeOf(file));
  }
}
