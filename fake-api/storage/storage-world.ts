import type { World } from '~fake/world/world'
import type { Scanner } from './scanner'

export interface StorageWorld extends World {
  scanner: Scanner
  /** Why so many more bytes of files do not fit, if they do not. */
  diskProblem: (moreBytes: number) => string | undefined
}
