/** Why the game cannot start, in the terms of the loading screen. */
export class StartError extends Error {
  /** @param {Failure} kind @param {string} detail for the site's owner @param {unknown} [cause] */
  constructor(kind, detail, cause) {
    super(`${kind} ${detail}`, { cause });
    this.kind = kind;
    this.detail = detail;
  }
}
