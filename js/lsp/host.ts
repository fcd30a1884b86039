import type { Options } from "../engine/types.js";

/** What the language server cannot know without a file system. */
export interface Host {
  /** The options to check a document with. A rejection is shown in that document. */
  optionsFor?(uri: string): Options | Promise<Options>;
  /** The address of an issue code's page. */
  pageOf?(code: string): string | undefined;
}
