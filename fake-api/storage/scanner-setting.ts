import * as z from 'zod'

const count = z.int().max(1_000_000)

export const scannerSetting = z.strictObject({
  outcome: z.enum(['clean', 'malware', 'timeout', 'error']),
  afterPolls: count.min(0).default(0),
  nth: count.min(1).optional(),
})
export type ScannerSetting = z.output<typeof scannerSetting>
