// A value that this browser keeps, and that all its tabs follow.
import { recall, remember } from "./memory";

export class Remembered<T> {
  readonly #key: string;
  readonly #fallback: T;
  #value: T;

  constructor(key: string, fallback: T) {
    [this.#key, this.#fallback] = [key, fallback];
    this.#value = $state.raw(this.stored());
    addEventListener("storage", (event) => {
      if (event.key === `polyana.${key}`) this.#value = this.stored();
    });
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    remember(this.#key, value);
  }

  /** A change starts from this, since another tab may have made one too. */
  stored(): T {
    return recall(this.#key, this.#fallback);
  }
}
