import type { Recipe } from '~seeds/profiles'
import type { Unpacked } from '../packed/check-unpacked'
import type { Setup } from '../sandbox'

/** Work that would stall every sandbox if the workbench's own process did it. */
export const JOBS = {
  seed: async (recipe: Recipe): Promise<Buffer> => (await import('~seeds')).buildTemplate(recipe),
  checkImport: async (unpacked: Unpacked): Promise<{ setup: Setup }> =>
    (await import('../packed/check-unpacked')).checkUnpacked(unpacked),
}
export type Jobs = typeof JOBS

export interface Order {
  job: keyof Jobs
  input: unknown
}

export type Outcome = { result: unknown } | { error: Pick<NodeJS.ErrnoException, 'message' | 'stack' | 'code'> }
