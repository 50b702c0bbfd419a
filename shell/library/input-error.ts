/** Bad input. `place` names the key, path or flag, and is empty if the fault is the whole input's. */
export class InputError extends Error {
  override name = "InputError";
  readonly place: string;
  readonly reason: string;

  constructor(place: string, reason: string) {
    super(place ? `${place}: ${reason}` : reason);
    this.place = place;
    this.reason = reason;
  }
}
