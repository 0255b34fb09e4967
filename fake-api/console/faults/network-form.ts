import * as z from 'zod'
import type { Network } from '~workbench/protocol/network'
import { wholeNumber } from './whole-number'

const BYTES_PER_KB = 1000

export const PRESETS = {
  Perfect: {},
  'Far away': { latencyMs: [250, 350] },
  '4G': { latencyMs: [60, 180], bytesPerSecond: 1_000_000 },
  'Slow 3G': { latencyMs: [400, 2000], bytesPerSecond: 50_000 },
  'On a train': { latencyMs: [100, 3000], bytesPerSecond: 200_000, failureRate: 0.15 },
  Down: { failureRate: 1 },
} satisfies Record<string, Network>
export type Preset = keyof typeof PRESETS

/** A text field that holds a number with up to three decimals, or nothing. */
function decimal(min: number, max: number, message: string): z.ZodType<number | undefined, string> {
  return z
    .string()
    .transform((text) =>
      text
        .replace(/[\s%]/g, '')
        .replace(/(?<!^0),(?=\d{3}\b)/g, '')
        .replace(',', '.'),
    )
    .transform((text) => (text ? Number(text) : undefined))
    .pipe(z.number(message).min(min, message).max(max, message).optional())
}

export const networkForm = z
  .object({
    least: wholeNumber(0, 600_000),
    most: wholeNumber(0, 600_000),
    kilobytes: decimal(0.01, 1e6, 'Enter a number from 0.01 to 1,000,000'),
    percent: decimal(0, 100, 'Enter a percentage from 0 to 100'),
    seed: z
      .string()
      .trim()
      .regex(/^(-?\d{1,15})?$/, 'Enter a whole number'),
  })
  .refine(({ least = 0, most = least }) => least <= most, { path: ['most'], error: 'Enter at least the least latency' })
  .transform(({ least = 0, most = least, kilobytes, percent, seed }): Network => ({
    latencyMs: most ? [least, most] : undefined,
    bytesPerSecond: kilobytes && Math.round(kilobytes * BYTES_PER_KB),
    failureRate: percent ? percent / 100 : undefined,
    seed: seed ? Number(seed) : undefined,
  }))
export type NetworkValues = z.input<typeof networkForm>

export function networkValues({ latencyMs, bytesPerSecond, failureRate, seed }: Network): NetworkValues {
  return {
    least: String(latencyMs?.[0] ?? ''),
    most: String(latencyMs?.[1] ?? ''),
    kilobytes: bytesPerSecond ? String(bytesPerSecond / BYTES_PER_KB) : '',
    percent: failureRate ? String(Number((failureRate * 100).toPrecision(12))) : '',
    seed: String(seed ?? ''),
  }
}

/** Whatever the seed. */
export function presetOf(network: Network): Preset | undefined {
  const shape = (some: Network): string => JSON.stringify(networkValues({ ...some, seed: undefined }))
  return (Object.keys(PRESETS) as Preset[]).find((name) => shape(PRESETS[name]) === shape(network))
}
