/** The build turns such an import into the text that `unpack` takes. */
declare module "*.wasm" {
  const packed: string;
  export default packed;
}

declare module "lzma1/lib/decoder.js" {
  export const Decoder: new () => { decompress(input: object, output: object): void };
}

declare module "lzma1/lib/streams.js" {
  export const InputBuffer: new (bytes: Uint8Array) => object;
  export const OutputBuffer: new (capacity: number) => { toArray(): Uint8Array };
}
