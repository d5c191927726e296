// Makes a WebAssembly module as small as it can be without slowing its fast path.

import binaryen from "binaryen";

const {
  BulkMemory,
  BulkMemoryOpt,
  CallIndirectOverlong,
  Multivalue,
  MutableGlobals,
  NontrappingFPToInt,
  ReferenceTypes,
  SignExt,
} = binaryen.Features;
/** What Rust emits by default. */
const FEATURES =
  BulkMemory |
  BulkMemoryOpt |
  CallIndirectOverlong |
  Multivalue |
  MutableGlobals |
  NontrappingFPToInt |
  ReferenceTypes |
  SignExt;

/** A panic ends in a trap, and nothing can print its message. Trapping at once spares the code that words it. */
const PANICS =
  /^(core|alloc|std)(\[\w+\])?::(panicking::|.*(_fail|_failed|panic_\w+|capacity_overflow|handle_alloc_error)(::|$))/;

export function optimize(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, results } = binaryen.getFunctionInfo(func);
    if (PANICS.test(name) && results === binaryen.none) binaryen.Function.setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}
