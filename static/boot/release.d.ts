// The build writes release.js. Its addresses are relative to itself.

/** The folder of PyScript and Pyodide. */
export const RUNTIME: string;

/** The one plugin in that folder. */
export const ERROR_PLUGIN: string;

/** All that Pyodide needs of its lock file when there are no packages. */
export const PYODIDE_INFO: Record<string, string>;

/** The large files. */
export const DOWNLOADS: Record<"wasm" | "library" | "game", Download>;
export const WEIGHTS: string;
