declare module "*.wasm" {
  /** Base64 text or a compiled module, as the bundle's loader decides. */
  const content: unknown;
  export default content;
}
