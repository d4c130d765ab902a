/** Something that was passed in cannot be used. The message names the cause and the place. */
export class InputError extends Error {
  override name = "InputError";
}
