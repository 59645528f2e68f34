/** The name table. Slots are reused in the order freed. Changes can be rolled back until they are kept. */
export class NameTable {
  readonly #names: (string | undefined)[];
  readonly #freeSlots: number[] = [];
  /** How many of the free slots have been taken. They leave the queue together, when the changes are kept. */
  #takenCount = 0;
  readonly #undo: (() => void)[] = [];
  readonly #changed = new Set<number>();

  constructor(names: (string | undefined)[]) {
    this.#names = names;
    for (const [slot, name] of names.entries()) if (name === undefined) this.#freeSlots.push(slot);
  }

  get names(): readonly (string | undefined)[] {
    return this.#names;
  }

  get changedSlots(): Iterable<number> {
    return this.#changed;
  }

  /** The caller has checked that there is room. */
  add(name: string): number {
    const reused = this.#freeSlots[this.#takenCount];
    if (reused === undefined) this.#undo.push(() => this.#names.pop());
    else this.#takenCount++;
    const slot = reused ?? this.#names.length;
    this.set(slot, name);
    return slot;
  }

  remove(slot: number): void {
    this.#freeSlots.push(slot);
    this.#undo.push(() => this.#freeSlots.pop());
    this.set(slot, undefined);
  }

  set(slot: number, name: string | undefined): void {
    const before = this.#names[slot];
    this.#undo.push(() => this.#names.splice(slot, 1, before));
    this.#names[slot] = name;
    this.#changed.add(slot);
  }

  keep(): void {
    this.#freeSlots.splice(0, this.#takenCount);
    this.#takenCount = 0;
    this.#undo.length = 0;
    this.#changed.clear();
  }

  rollBack(): void {
    for (const step of this.#undo.toReversed()) step();
    this.#takenCount = 0;
    this.keep();
  }
}
