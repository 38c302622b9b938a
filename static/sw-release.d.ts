/** Older workers read this from the note that a newer one leaves, so fields may only be added. */
interface Release {
  id: string;
  /** Path → SHA-256 */
  files: Record<string, string>;
  /** Suffix → media type */
  types: Record<string, string>;
}

/** The build declares this in front of sw.js. */
declare const OWN: Release;
