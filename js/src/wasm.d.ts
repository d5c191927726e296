/** The build turns such an import into the file's bytes, in hex. */
declare module "*.wasm" {
  const hex: string;
  export default hex;
}
