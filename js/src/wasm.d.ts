/** The build turns such an import into the file's bytes, in base64. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
