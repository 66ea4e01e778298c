/** Something that a game's author must put right. */
export class Mistake extends Error {
  name = "CurbcutError";
}

/**
 * Runs a function of the engine's, which throws its errors as bare text.
 * @template T
 * @param {() => T} call
 * @returns {T}
 */
export function withErrors(call) {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? new Mistake(thrown) : thrown;
  }
}
