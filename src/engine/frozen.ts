/** Freezes plain data all the way down. What is frozen already is taken to be so throughout, and is not walked again. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.freeze(value);
  if (Array.isArray(value)) for (let index = 0; index < value.length; index++) frozen(value[index]);
  else for (const key in value) frozen(value[key]);
  return value;
}
