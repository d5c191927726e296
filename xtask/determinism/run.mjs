// Runs the WebAssembly build of this crate under Node.
import { readFileSync } from "node:fs";

const host = {
  print_bytes(start, length) {
    process.stdout.write(new Uint8Array(instance.exports.memory.buffer, start, length).slice());
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
try {
  process.exitCode = instance.exports.main();
} catch (trap) {
  // Unlike an uncaught error, this lets a panic's message be written out first.
  console.error(trap);
  process.exitCode = 1;
}
