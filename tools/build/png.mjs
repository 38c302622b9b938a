// Usage: node png.mjs WIDTH < drawing.svg > drawing.png. Any text is set in the game's own font.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const FONT = "@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-600-normal.woff2";

/** @param {string} name a file of a package */
const read = (name) => readFileSync(new URL(import.meta.resolve(name)));

await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
const fitTo = { mode: /** @type {const} */ ("width"), value: Number(process.argv[2]) };
const font = { fontBuffers: [read(FONT)] };
process.stdout.write(new Resvg(await text(process.stdin), { fitTo, font }).render().asPng());
