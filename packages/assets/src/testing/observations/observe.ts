/** Things that a page does with the files under `assets/`, by name. Each gives all that it saw, as plain data. */
export type Observations = Record<string, () => Promise<unknown>>;

/** The type of the first of these events. */
export function first(target: EventTarget, ...types: string[]): Promise<string> {
  return new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, () => resolve(type));
  });
}

/** The result as plain data, or the name of what was thrown. */
export async function attempt(action: () => unknown): Promise<unknown> {
  try {
    const value = await action();
    if (value instanceof Blob) return [value.type, await attempt(() => value.arrayBuffer())];
    if (value instanceof Document) return [value.documentElement.tagName, value.documentElement.textContent];
    return value instanceof ArrayBuffer ? [value.byteLength, ...new Uint8Array(value).subarray(-40)] : value;
  } catch (error) {
    return `throws ${error instanceof Error ? error.name : error}`;
  }
}

export function pause(delayMs = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, delayMs));
}

/** Where WebKit departs from a standard that the others keep, the pack follows the standard. */
export const isWebKit = navigator.vendor.startsWith("Apple");
