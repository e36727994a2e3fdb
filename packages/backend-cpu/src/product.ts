/** A running product of floats, in a double with its exponent apart, so that only the result can overflow or underflow. */

/** Any f32 times a number within this factor of 1 is a normal double. */
const STEP = 2 ** 400;

export class Product {
  /** The product is this times `STEP ** steps`. */
  #scaled = 1;
  #steps = 0;
  /** That power, as far as it matters: two steps from 1, the product is infinite or 0 as an f32. */
  #scale = 1;

  /** Gives the product so far. */
  times(factor: number): number {
    this.#scaled *= factor;
    const size = Math.abs(this.#scaled);
    if (size > STEP && size < Number.POSITIVE_INFINITY) this.#step(1);
    else if (size < 1 / STEP && size > 0) this.#step(-1);
    return this.#scaled * this.#scale;
  }

  #step(direction: number): void {
    this.#scaled *= STEP ** -direction;
    this.#steps += direction;
    this.#scale = STEP ** Math.max(-2, Math.min(2, this.#steps));
  }
}
