import { type Tasks, tasks } from "./tasks.js";

export interface Order {
  name: keyof Tasks;
  args: unknown[];
}

export type Answer = { value: unknown } | { failure: string };

async function answer({ name, args }: Order): Promise<Answer> {
  try {
    return { value: await (tasks[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

// Each order waits for the one before, so answers come back in order.
let queue = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Order>) => {
  queue = queue.then(async () => self.postMessage(await answer(data)));
};
