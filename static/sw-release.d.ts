/** Older workers read this from the note that a newer one leaves, so fields may only be added. */
interface Release {
  id: string;
  /** Path → SHA-256 */
  files: Record<string, string>;
  /** Path → a text that shows that file to be whole and ours, after a host has rewritten it */
  marks?: Record<string, string>;
  /** Path → SHA-256 of what is in a gzipped file, which a host may have the browser unpack */
  unpacked?: Record<string, string>;
  /** Suffix → media type */
  types: Record<string, string>;
}

/** The build declares this in front of sw.js. */
declare const OWN: Release;
