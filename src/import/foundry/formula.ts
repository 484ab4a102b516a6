import jsep from 'jsep';
import { entry } from '../../text/messages.ts';

type Operation = (...values: number[]) => number | boolean;

/** The operators, and the functions that Foundry and its Pathfinder system offer. */
const OPERATIONS: Readonly<Record<string, Operation>> = {
  '+': (a, b = 0) => a + b,
  '-': (a, b) => (b === undefined ? 0 - a : a - b),
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  trunc: Math.trunc,
  abs: Math.abs,
  sign: Math.sign,
  pow: Math.pow,
  min: Math.min,
  max: Math.max,
  clamp: (value, least, most) => Math.min(most, Math.max(least, value)),
  ifelse: (test, yes, no = 0) => (test ? yes : no),
  lookup: (rank, fallback, ...results) => results[rank - 1] ?? fallback,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  and: (...tests) => tests.every(Boolean),
  or: (...tests) => tests.some(Boolean),
  xor: (...tests) => tests.filter(Boolean).length === 1,
  not: (test) => !test,
};
/** Earlier versions wrote JavaScript's operators. */
const SYNONYMS: Readonly<Record<string, string>> = {
  if: 'ifelse',
  clamped: 'clamp',
  '==': 'eq',
  '===': 'eq',
  '!=': 'ne',
  '!==': 'ne',
  '<': 'lt',
  '<=': 'lte',
  '>': 'gt',
  '>=': 'gte',
  '&&': 'and',
  '||': 'or',
  '!': 'not',
};

function apply(name: string, operands: readonly jsep.Expression[]): number {
  const operation = entry(OPERATIONS, entry(SYNONYMS, name) ?? name);
  const values = operands.map(valueOfNode);
  return operation && !values.some(Number.isNaN) ? Number(operation(...values)) : Number.NaN;
}

function valueOfNode(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal':
      return Number(node.value);
    case 'UnaryExpression':
      return apply(node.operator, [node.argument]);
    case 'BinaryExpression':
      return apply(node.operator, [node.left, node.right]);
    case 'ConditionalExpression':
      return apply('ifelse', [node.test, node.consequent, node.alternate]);
    case 'CallExpression':
      return apply(String(node.callee.name), node.arguments);
    default:
      return Number.NaN;
  }
}

const LARGEST = 1000;

/** A formula's value, rounded down. There is none if it rolls dice, or has a `@path` that `lookUp` does not know. */
export function evaluate(formula: string, lookUp: (path: string) => number | undefined): number | undefined {
  const text = formula
    .replace(/\[[^[\]]*\]|\bMath\./g, '')
    .replace(/@([\w.]+)/g, (_, path: string) => `(${lookUp(path)})`);
  if (text.trim() === '') return 0;
  try {
    const value = Math.floor(valueOfNode(jsep(text)));
    return Math.abs(value) <= LARGEST ? value : undefined;
  } catch {
    return undefined;
  }
}
