/** The build turns such an import into the file's bytes, in base64. All but the unpacker's own are packed with LZMA. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
