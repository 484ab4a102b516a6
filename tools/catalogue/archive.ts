import { join } from 'node:path';
import { list } from 'tar';

/** The text of each file, by path, in the order of the paths. */
export type Archive = ReadonlyMap<string, string>;

export function readArchive(directory: string, name: string): Archive {
  const files = new Map<string, string>();
  list({
    file: join(directory, `${name}.tar.gz`),
    sync: true,
    strict: true,
    onReadEntry: (entry) => {
      if (entry.type !== 'File') return;
      const chunks: Buffer[] = [];
      entry.on('data', (chunk) => chunks.push(chunk));
      entry.on('end', () =>
        files.set(entry.path.replace(/^\.\//, ''), new TextDecoder().decode(Buffer.concat(chunks))),
      );
    },
  });
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function filesMatching(archive: Archive, path: RegExp): string[] {
  return [...archive].filter(([name]) => path.test(name)).map(([, text]) => text);
}

export function fileAt(archive: Archive, path: string): string {
  const text = archive.get(path);
  if (text === undefined) throw new Error(`${path} is missing from its archive`);
  return text;
}
