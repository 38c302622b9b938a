type Failure = "download" | "stalled" | "crash" | "old" | "disk";

/** What the boot scripts share with each other and with Python. */
interface Klondike {
  advance(fraction: number, phase: "loading" | "starting"): void;
  fail(kind: Failure): void;
  /** Switch to the release that is waiting, and reload. */
  update(): Promise<void>;
  /** Settles when the service worker controls the page, or when it is clear that none will. */
  controlled: Promise<void>;
  workerScript: string;
  wasm?: Promise<Response>;
}

declare var klondike: Klondike;

// The build declares these in front of gate.js.
declare const START: { main: string; modules: string[]; wasm: string };
declare const LOADER_TEXTS: Record<string, Record<string, string>>;
