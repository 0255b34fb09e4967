// Apart from `recorder.ts`, whose values go into the script for the portal's page, where zod is not wanted.
import * as z from 'zod'
import { step } from './scenario/schema'
import { place } from './schemas'

/** What the recorder in a portal page reports. */
export const report = z.strictObject({
  /** One for each load of a page. */
  pageId: z.string().max(100),
  /**
   * How the page came to be loaded. A link of the workbench's may have signed somebody in or out on the way. After a
   * redirect of the portal's own, a replay gets there by itself.
   */
  arrival: z.enum(['opened', 'linked', 'reloaded', 'redirected']),
  /** Just before the step. */
  place,
  step: step.optional(),
  /** The user let the page finish loading something first. */
  hasWaited: z.boolean().optional(),
  /** What could not be recorded. */
  note: z.string().max(500).optional(),
})
export type Report = z.output<typeof report>
