/** Exact numbers, with Python's rounding. */

export class Fraction {
  /**
   * @param {bigint} top
   * @param {bigint} [bottom]
   */
  constructor(top, bottom = 1n) {
    if (bottom === 0n) throw new RangeError("division by zero");
    let [a, b] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
    while (b) [a, b] = [b, a % b];
    if (bottom < 0n) a = -a;
    this.top = top / a;
    this.bottom = bottom / a;
  }

  /** @param {string | number} written A whole number, or one such as "5/12". */
  static of(written) {
    const [top, bottom] = String(written).split("/");
    return new Fraction(BigInt(top), BigInt(bottom ?? 1));
  }

  /** @param {Fraction} other */
  plus(other) {
    return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  /** @param {Fraction} other */
  minus(other) {
    return this.plus(other.negated());
  }

  /** @param {Fraction} other */
  times(other) {
    return new Fraction(this.top * other.top, this.bottom * other.bottom);
  }

  /** @param {Fraction} other */
  over(other) {
    return new Fraction(this.top * other.bottom, this.bottom * other.top);
  }

  negated() {
    return new Fraction(-this.top, this.bottom);
  }

  /** BigInt division rounds toward zero, and `//` rounds down. */
  floor() {
    return new Fraction(this.top / this.bottom - (this.top % this.bottom < 0n ? 1n : 0n));
  }

  /**
   * Below, at or above zero, as this is to the other.
   * @param {Fraction} other
   */
  compare(other) {
    const difference = this.top * other.bottom - other.top * this.bottom;
    return Number(difference > 0n) - Number(difference < 0n);
  }

  /** Near enough to draw. */
  approximate() {
    return Number((this.top * 1000000n) / this.bottom) / 1000000;
  }

  toString() {
    return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
  }
}
