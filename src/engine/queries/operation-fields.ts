import * as v from 'valibot';
import { predicate } from '../effects/common.ts';
import { anyOperation, OPERATIONS, type Operation } from '../effects/operation.ts';
import { diceFields } from '../spell/formula.ts';

/** What a form must know of the operations, read from their schemas. */

interface Bounds {
  readonly min: number;
  readonly max: number;
}

export type Shape =
  | { readonly is: 'flag' }
  /** A figure or a formula may be its one `word` instead: `permanent`. Some dice can be `multiplied`. */
  | ({ readonly is: 'number' | 'figure' | 'formula'; readonly word?: string; readonly multiplied?: boolean } & Bounds)
  /** Without `options`, any name. */
  | { readonly is: 'word' | 'list'; readonly options?: readonly string[] }
  /** A text in each language. */
  | { readonly is: 'words'; readonly length: number }
  | { readonly is: 'predicate' | 'group'; readonly fields: readonly Field[] };

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly shape: Shape;
}

/** The parts of Valibot's schemas and actions that are read here. */
interface Node {
  readonly type: string;
  readonly pipe?: readonly Node[];
  readonly requirement: number;
  readonly literal: string;
  readonly options: readonly unknown[];
  readonly item: Node;
  readonly wrapped: Node;
  readonly entries: Readonly<Record<string, Node>>;
  getter(input: undefined): Node;
}

const step = (node: Node, type: string): Node | undefined => node.pipe?.find((one) => one.type === type);
const limit = (node: Node, type: string): number => step(node, type)?.requirement ?? 0;
const optionsOf = (node: Node) => step(node, 'picklist')?.options as readonly string[] | undefined;

function shapeOfEither([first, second]: readonly [Node, Node]): Shape {
  const plain = shapeOf(second);
  if (!('min' in plain)) return plain;
  if (first.type === 'literal') return { ...plain, word: first.literal };
  return { ...plain, is: 'sides' in first.entries ? 'formula' : 'figure', multiplied: 'times' in first.entries };
}

function shapeOf(node: Node): Shape {
  switch (node.type) {
    case 'optional':
      return shapeOf(node.wrapped);
    case 'lazy':
      return shapeOfEither(node.getter(undefined).options as [Node, Node]);
    case 'boolean':
      return { is: 'flag' };
    case 'number':
      return { is: 'number', min: limit(node, 'min_value'), max: limit(node, 'max_value') };
    case 'string':
      return { is: 'word', options: optionsOf(node) };
    case 'array':
      return { is: 'list', options: optionsOf(node.item) };
    case 'strict_object':
      if (node.entries.en) return { is: 'words', length: limit(node.entries.en, 'max_length') };
      return {
        is: node.entries === (predicate.entries as object) ? 'predicate' : 'group',
        fields: fieldsIn(node.entries),
      };
    default:
      throw new Error(`No form can show a field of type ${node.type}`);
  }
}

function fieldsIn(entries: object): Field[] {
  return Object.entries(entries as Node['entries']).map(([name, node]) => ({
    name,
    required: node.type !== 'optional',
    shape: shapeOf(node),
  }));
}

export function operationFields(): Readonly<Record<Operation['kind'], readonly Field[]>> {
  const kinds = OPERATIONS.map(({ entries: { kind, ...entries } }) => [kind.literal, fieldsIn(entries)]);
  return Object.fromEntries(kinds);
}

export function diceBounds(part: keyof typeof diceFields): Bounds {
  const { min, max } = shapeOf(diceFields[part] as unknown as Node) as Bounds;
  return { min, max };
}

export function isOperation(given: unknown): boolean {
  return v.is(anyOperation, given);
}
