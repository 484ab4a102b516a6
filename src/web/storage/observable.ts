/** A value in the shape that React's `useSyncExternalStore` takes. */
export class Observable<Value> {
  private value: Value;
  private readonly listeners = new Set<() => void>();

  constructor(value: Value) {
    this.value = value;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly getSnapshot = (): Value => this.value;

  protected publish(value: Value): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }
}
