// Runs a Python script in the browser's own interpreter, since bytecode must come from that one.
// Usage: node pyodide.mjs SCRIPT FOLDER [LIBRARY]. The script finds FOLDER at /job, and the
// sources of PyScript's Python package in /pyscript.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
const sources = new URL(
  "src/stdlib/pyscript.js",
  import.meta.resolve("@pyscript/core/package.json"),
);
const { pyscript } = (await import(sources.href)).default;

// A fixed seed makes the bytecode reproducible. Line numbers stay; columns would cost a fifth more.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ env, stdLibURL });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.mkdir("/pyscript");
  for (const [name, text] of Object.entries(pyscript)) {
    pyodide.FS.writeFile(`/pyscript/${name}`, text);
  }
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
