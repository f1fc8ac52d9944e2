import type { InputOptions } from '../io/inputs';

export function sync(options: InputOptions): Promise<void> {
  return Promise.resolve(void options);
}
