import { fileURLToPath } from 'node:url'

/** A path inside this package. This file and the bundles in `dist` both lie one folder below its root. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url))
}
