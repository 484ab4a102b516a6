interface Node<Value> {
  value?: Value;
  next?: Map<unknown, Node<Value>>;
}

/**
 * A pure function that remembers its answers by the identity of all its arguments, which must be immutable. They are
 * forgotten with the first argument.
 */
export function memoised<Args extends [object, ...unknown[]], Value>(
  work: (...args: Args) => Value,
): (...args: Args) => Value {
  const roots = new WeakMap<object, Node<Value>>();
  return (...args) => {
    let node: Node<Value> = roots.get(args[0]) ?? added(roots, args[0]);
    for (let index = 1; index < args.length; index++) {
      node.next ??= new Map();
      node = node.next.get(args[index]) ?? added(node.next, args[index]);
    }
    if (!('value' in node)) node.value = work(...args);
    return node.value as Value;
  };
}

function added<Key>(nodes: { set(key: Key, node: Node<never>): unknown }, key: Key): Node<never> {
  const node = {};
  nodes.set(key, node);
  return node;
}
