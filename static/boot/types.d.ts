/** Each has its text, but for "script": a script or the styles did not load, for a reason unknown. */
type Failure =
  "download" | "host" | "script" | "stalled" | "memory" | "wasm" | "crash" | "old" | "disk";

/** A large file, with its sizes in bytes. */
interface Download {
  path: string;
  size: number;
  /** Only for one that the build has gzipped. */
  unpacked?: number;
}

/** What the boot scripts share with each other and with Python. */
interface Klondike {
  advance(fraction: number, phase: "loading" | "starting"): void;
  fail(kind: Failure, detail?: string): void;
  /** Switch to the release that is waiting, and reload. */
  update(): Promise<void>;
  /** Settles when the service worker controls the page, or when it is clear that none will. */
  controlled: Promise<void>;
  workerScript: string;
  onPointerMove(
    callback: (pointer: number, x: number, y: number, time: number, width: number) => void,
  ): void;
  /** Changes `localStorage`, and keeps a second copy. */
  storage: {
    put(key: string, text: string): void;
    remove(key: string): void;
    /** Calls back at most once, with a JSON object of the texts that a killed browser lost. */
    onLost(callback: (textsByName: string) => void): void;
  };
  /** The browser's offer to install the game. `window` hears "installable" when it arrives. */
  installPrompt?: Event;
  wasm?: Promise<Response>;
}

declare var klondike: Klondike;
/** Gives the card back "photo" its picture. static/picture.js makes it, and Python calls it too. */
declare var showPhoto: (address: string) => void;

// The build declares these in front of gate.js.
declare const START: { main: string; modules: string[]; styles: string; wasm: string };
declare const LOADER_TEXTS: Record<string, Record<string, string>>;
