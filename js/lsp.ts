export type { Host } from "./lsp/host.js";
export { serve } from "./lsp/server.js";
