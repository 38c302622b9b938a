// Usage: node png.mjs WIDTH < drawing.svg > drawing.png
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const fitTo = { mode: /** @type {const} */ ("width"), value: Number(process.argv[2]) };
process.stdout.write(new Resvg(await text(process.stdin), { fitTo }).render().asPng());
