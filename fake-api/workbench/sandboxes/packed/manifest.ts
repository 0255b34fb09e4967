import * as z from 'zod'
import { MAX_CLOCK_OFFSET_MS } from '~fake/world/clock'
import { configOverrides, newFault, place, scannerSetting, stepIndex } from '~workbench/protocol/schemas'
import { someSettings } from '~workbench/protocol/settings'
import { MAX_FAULTS } from '~workbench/traffic/faults/faults'
import { callCounts } from '~workbench/protocol/network'
import { replaySetup } from '~workbench/protocol/replay'

export const FORMAT = 'client-portal-reproduction'
export const VERSION = 3

export const ENTRIES = {
  manifest: 'manifest.json',
  journal: 'journal.json',
  database: 'data.sqlite',
  blobPrefix: 'files/',
}

/** What every version has. */
export const manifestHeader = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })

export const manifest = manifestHeader.extend({
  /** The sandbox's time at the export, where an import takes it up again. */
  now: z.iso.datetime().refine((now) => /^2\d{3}-/.test(now), 'Expected a year from 2000 to 2999'),
  setup: z.object({
    scenario: z.string().max(200).optional(),
    faults: z.array(newFault.extend({ matched: z.int().min(0) })).max(MAX_FAULTS),
    recording: replaySetup.optional(),
    scanner: scannerSetting.extend({ received: z.int().min(0) }),
    config: configOverrides,
    settings: someSettings.optional(),
    start: place,
    // Version 1 has none of these, and no journal.
    /** How much of the clock's offset somebody asked for. The rest comes from resuming at the time of an export. */
    clockMovedMs: z.number().min(0).max(MAX_CLOCK_OFFSET_MS).optional(),
    networkCounts: callCounts.optional(),
    doneSteps: z.array(stepIndex).max(1000).optional(),
    // These are from version 3 on.
    /** The day to which it was pinned. Its database has the clock for it. */
    today: z.iso.date().optional(),
    /** False for a masked file, which need not be masked again. */
    hasRealData: z.boolean().optional(),
  }),
})
export type Manifest = z.output<typeof manifest>
