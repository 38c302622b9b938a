"""Scripts that the build runs inside Pyodide, through pyodide.mjs."""
