/** A seeded xorshift generator, so that a program can be made again from its number. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
    for (let turn = 0; turn < 4; turn++) this.below(1);
  }

  below(limit: number) {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor((this.state >>> 0) / 2 ** 32 * limit);
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)];
  }

  oneOf<T>(...makers: (() => T)[]) {
    return this.pick(makers)();
  }

  /** From `least` to `most` results of `make`. */
  several<T>(least: number, most: number, make: (index: number) => T) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }
}
