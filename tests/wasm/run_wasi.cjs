// node run_wasi.cjs PROGRAM.wasm ARGUMENT… runs a program that may use the files of the current folder.
const { readFileSync } = require("node:fs");
const { WASI } = require("node:wasi");

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, preopens: { ".": "." }, returnOnExit: true });
const program = new WebAssembly.Module(readFileSync(args[0]));
process.exitCode = wasi.start(new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport }));
