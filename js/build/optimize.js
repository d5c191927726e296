// Makes a WebAssembly module as small as it can be without slowing it.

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

export function optimize(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setOneCallerInlineMaxSize(0);
  binaryen.setZeroFilledMemory(true);
  // The first kilobyte is the far end of the stack, so additions to addresses can become offsets.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  // Alignments are only hints, which engines ignore, and they pack smaller when they are all the same.
  // So do functions, when those of one file are together.
  module.runPasses(["dealign", "reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}
