type Method = (this: never, ...args: never[]) => unknown;
type Constructor = new (...args: never[]) => object;

/** A property's getter, and its setter if it has one. */
export interface Accessor<Target, Value> {
  get(this: Target): Value;
  set?(this: Target, value: Value): void;
}

/**
 * Replaces a method of an engine or of the platform, and returns the function that puts it back. Overrides of one
 * property may be undone in any order: one that lies under another stays in the chain and passes calls on.
 */
export function override<Key extends PropertyKey, Target extends Partial<Record<Key, Method>>>(
  target: Target,
  key: Key,
  replace: (original: NonNullable<Target[Key]>) => NonNullable<Target[Key]>,
): () => void {
  // An inherited method is looked up for each call, since it may be overridden later too.
  const inherited = function (this: never, ...args: never[]): unknown {
    return Object.getPrototypeOf(target)[key].apply(this, args);
  };
  const original = (Object.hasOwn(target, key) ? target[key] : inherited) as NonNullable<Target[Key]>;
  let current: Method = replace(original);
  const relay = function (this: never, ...args: never[]): unknown {
    return current.apply(this, args);
  };
  return redefine(target, key, { value: relay, writable: true }, () => (current = original));
}

/** The same for a getter and a setter. What `replace` leaves out stays as it is. */
export function overrideAccessor<Target extends object, Key extends string & keyof Target>(
  target: Target,
  key: Key,
  replace: (original: Required<Accessor<Target, Target[Key]>>) => Partial<Accessor<Target, Target[Key]>>,
): () => void {
  const original = Object.getOwnPropertyDescriptor(target, key) as Required<Accessor<Target, Target[Key]>>;
  let current = { ...original, ...replace(original) };
  const relay: Accessor<Target, Target[Key]> = {
    get() {
      return current.get.call(this);
    },
    set(value) {
      current.set?.call(this, value);
    },
  };
  return redefine(target, key, relay, () => (current = original));
}

/** The same for `new`. The class keeps its prototype and statics, so `instanceof` and `extends` work as before. */
export function overrideConstructor<Key extends string, Class extends Constructor>(
  target: Record<Key, Class>,
  key: Key,
  construct: (
    args: ConstructorParameters<Class>,
    original: (...args: ConstructorParameters<Class>) => InstanceType<Class>,
  ) => InstanceType<Class>,
): () => void {
  const traps: ProxyHandler<Class> = {
    construct: (Original, args, newTarget) =>
      construct(args as ConstructorParameters<Class>, (...args) => Reflect.construct(Original, args, newTarget)),
  };
  const relay = { value: new Proxy(target[key], traps), writable: true };
  const { prototype } = target[key];
  const owners: [object, string][] = [[target, key]];
  if (prototype?.constructor === target[key]) owners.push([prototype, "constructor"]);
  return undoAll(owners.map(([owner, name]) => redefine(owner, name, relay, () => delete traps.construct)));
}

/** For each relay that has been undone, what it replaced: nothing, if the property was inherited. */
const undone = /* @__PURE__ */ new WeakMap<object, PropertyDescriptor | undefined>();

function redefine(target: object, key: PropertyKey, relay: PropertyDescriptor, bypass: () => void): () => void {
  const before = Object.getOwnPropertyDescriptor(target, key);
  Object.defineProperty(target, key, { ...relay, configurable: true });
  return () => {
    bypass();
    undone.set(relay.value ?? relay.get, before);
    let top = Object.getOwnPropertyDescriptor(target, key);
    while (top && undone.has(top.value ?? top.get)) top = undone.get(top.value ?? top.get);
    if (top) Object.defineProperty(target, key, top);
    else Reflect.deleteProperty(target, key);
  };
}

/** One function that undoes all of these, and is safe to call twice. */
export function undoAll(undos: (() => void)[]): () => void {
  return () => {
    for (const undo of undos.splice(0).reverse()) undo();
  };
}
