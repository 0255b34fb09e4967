import * as z from 'zod'
import { mark } from './marks'

/** An ISO 4217 code. */
export const currency = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/)

/** In the minor unit of the currency that this field names: cents for EUR, whole yen for JPY. */
export const amountIn = (currencyField: string): z.ZodInt => mark(z.int(), { meaning: 'amount', currencyField })
export const amount = amountIn('currency')

/** A return, a weight or another share: 0.042 is 4.2%. */
export const fraction = mark(z.number(), { meaning: 'ratio' })

/** `YYYY-MM`. */
export const month = mark(z.string().regex(/^[12]\d{3}-(0[1-9]|1[0-2])$/, 'Expected a month as YYYY-MM'), {
  meaning: 'month',
})

/** The currencies of ISO 4217 that do not have two decimals. `Intl` has other figures, which differ between browsers. */
const UNUSUAL_DIGITS = new Map(
  Object.entries({
    0: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
    3: 'BHD IQD JOD KWD LYD OMR TND',
    4: 'CLF UYW',
  }).flatMap(([digits, codes]) => codes.split(' ').map((code) => [code, Number(digits)])),
)

/** How many decimals a currency has. */
export const minorDigits = (code: string): number => UNUSUAL_DIGITS.get(code.trim().toUpperCase()) ?? 2

/** Moves the decimal point without the error of a multiplication, by which 1.15 × 100 is 114.99999999999999. */
export function shifted(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split('e')
  return Number(`${digits}e${Number(exponent) + places}`)
}
