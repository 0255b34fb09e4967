import * as z from 'zod'

/** A text field that holds a whole number, or nothing. */
export function wholeNumber(min: number, max: number): z.ZodType<number | undefined, string> {
  const message = `Enter a whole number from ${min} to ${max.toLocaleString('en-GB')}`
  return z
    .string()
    .trim()
    .regex(/^(\d*|\d{1,3}([, ]\d{3})+)$/, message)
    .transform((text) => (text ? Number(text.replace(/\D/g, '')) : undefined))
    .pipe(z.number().min(min, message).max(max, message).optional())
}
