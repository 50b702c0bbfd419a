import { InputError } from "../library/input-error.ts";

/** Whatever was thrown, as a place and a reason that a user can read. */
export function failureOf(error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code, syscall, path = "the output" } = Object(error) as NodeJS.ErrnoException;
  if (syscall !== undefined)
    return new InputError("", `Cannot write ${path}: ${code === "ENOSPC" ? "the disk is full" : code}.`);
  return new InputError(
    "",
    `It failed by a fault of its own, which is worth reporting: ${String(error).split("\n")[0]}`,
  );
}
