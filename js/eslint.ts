import { plugin } from "./eslint/plugin.js";

export type { Settings } from "./eslint/plugin.js";
export default plugin;
// Named too, so that what `require` returns is itself the plugin.
export const { meta, rules, configs } = plugin;
