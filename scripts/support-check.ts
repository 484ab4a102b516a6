/** The build's target rewrites newer syntax, but neither built-ins nor regular expressions. This refuses those. */
import { relative } from 'node:path';
import { type ESTree, type Plugin, parseSync, type Rolldown, Visitor } from 'vite';
import { TARGET } from './browsers.ts';
import { newerFeatures } from './newer-features.ts';

/** A lookbehind, or a group with flags of its own. */
const NEWER_PATTERN = /\(\?(?:<[=!]|[ims-]+:)/g;
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];

/** By feature, the modules that do without it where it is missing. */
export type Guarded = Readonly<Record<string, RegExp>>;

const nameOf = (node: ESTree.Node): string | undefined =>
  node.type === 'Identifier' ? node.name : node.type === 'MemberExpression' ? nameOf(node.property) : undefined;

/** It also adds to `own` the methods that the code defines. */
function featuresIn(code: string, newer: ReadonlySet<string>, own = new Set<string>()): Set<string> {
  const found = new Set<string>();
  const keys = new Set<ESTree.Node>();
  const use = (name: string): unknown => newer.has(name) && found.add(name);
  const read = (text: string): void => {
    for (const [pattern] of text.matchAll(NEWER_PATTERN)) found.add(pattern);
  };
  const key = (node: { key: ESTree.Node; value: ESTree.Node | null }): void => {
    keys.add(node.key);
    if (node.value?.type.endsWith('FunctionExpression')) own.add(`.${nameOf(node.key)}`);
  };
  const call = ({ callee, arguments: [, flags] }: ESTree.CallExpression | ESTree.NewExpression): void => {
    if (callee.type === 'MemberExpression' && !callee.computed) use(`.${nameOf(callee)}`);
    if (nameOf(callee) === 'RegExp' && flags && /^\W\w*v\w*\W$/.test(code.slice(flags.start, flags.end)))
      found.add('RegExp');
  };
  new Visitor({
    Property: key,
    PropertyDefinition: key,
    MethodDefinition: key,
    CallExpression: call,
    NewExpression: call,
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      keys.add(property);
      const owner = nameOf(object) ?? object.type;
      use(GLOBAL_OBJECTS.includes(owner) ? `${nameOf(property)}` : `${owner}.${nameOf(property)}`);
    },
    Identifier: (node) => void (keys.has(node) || use(node.name)),
    Literal: (node) => read(node.raw ?? ''),
    TemplateElement: (node) => read(node.value.raw),
  }).visit(parseSync('chunk.js', code).program);
  return found;
}

function usersOf(feature: string, { modules, fileName }: Rolldown.OutputChunk): string[] {
  const users = Object.entries(modules).filter(
    ([, { code }]) => code?.includes(feature) && featuresIn(code, new Set([feature])).has(feature),
  );
  return users.length > 0 ? users.map(([id]) => relative('.', id).replaceAll('\\', '/')) : [fileName];
}

/** `supplied` are the features that polyfills give. */
export function supportCheck(supplied: readonly string[], guarded: Guarded = {}): Plugin {
  return {
    name: 'support-check',
    apply: 'build',
    generateBundle(_, bundle) {
      const newer = newerFeatures();
      for (const feature of supplied) newer.delete(feature);
      const own = new Set<string>();
      // Minified code has no long variable names, so those that remain are the browser's.
      const faults = Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .flatMap((chunk) => [...featuresIn(chunk.code, newer, own)].map((feature) => ({ chunk, feature })))
        .filter(({ feature }) => !own.has(feature))
        .flatMap(({ chunk, feature }) =>
          usersOf(feature, chunk)
            .filter((file) => !file.includes('/core-js/') && !guarded[feature]?.test(file))
            .map((file) => `${file}: ${feature === 'RegExp' ? 'the v flag of RegExp' : feature}`),
        );
      if (faults.length > 0)
        this.error(`Missing from one of ${TARGET.join(', ')} (see CONTRIBUTING.md):\n${faults.join('\n')}`);
    },
  };
}
