import { MAX_HAR_MEGABYTES } from './har'

const GB = 1024 ** 3

export const DEFAULT_LIMITS = {
  /** Besides `default`. */
  sandboxes: 200,
  /** Of all databases in memory, those of checkpoints included. */
  memoryBytes: 2 * GB,
  sandboxDiskBytes: 4 * GB,
  totalDiskBytes: 16 * GB,
  idleMs: 2 * 3_600_000,
  /** Of a reproduction file, packed or unpacked. */
  reproductionBytes: 2 * GB,
  harBytes: MAX_HAR_MEGABYTES * 1024 ** 2,
}
export type Limits = typeof DEFAULT_LIMITS

export function megabytes(bytes: number): string {
  return `${Number((bytes / 1024 ** 2).toFixed(2))} MB`
}
