type Rgb = number[]

/** WCAG AA for text, and for a mark such as a chart's bar. */
const TEXT = 4.5
const MARK = 3
const WHITE = [255, 255, 255]
const BLACK = [0, 0, 0]

const rgb = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))
const hex = (colour: Rgb): string => `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((channel, index) => Math.round(channel + ((to[index] ?? 0) - channel) * share))

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

/** The colour nearest to `from`, on the way to `to`, that will do. */
function nearest(from: Rgb, to: Rgb, willDo: (colour: Rgb) => boolean): Rgb {
  return Array.from({ length: 50 }, (_, step) => mix(from, to, step / 50)).find(willDo) ?? to
}

const readsOn = (backgrounds: Rgb[]) => (colour: Rgb) => backgrounds.every((behind) => contrast(colour, behind) >= TEXT)

/**
 * The tokens that follow from a brand's two colours. The primary colour is a background and stays as given, so what
 * stands on it adapts. The accent is text on light surfaces and lies under white text, so it is darkened if need be.
 */
export function brandPalette(brand: { primary?: string; accent?: string }): Record<string, string> {
  const primary = rgb(brand.primary ?? '#0b1f3a')
  const givenAccent = rgb(brand.accent ?? '#0b6b7d')
  const [ink, awayFromInk] = contrast(primary, WHITE) >= contrast(primary, BLACK) ? [WHITE, BLACK] : [BLACK, WHITE]

  const gradientTo = (end: Rgb): Rgb[] => [0, 0.25, 0.5, 0.75, 1].map((share) => mix(primary, end, share))
  const tinted = nearest(mix(primary, givenAccent, 0.38), primary, (end) => readsOn(gradientTo(end))(ink))
  const towardsInk = mix(primary, ink, 0.12)
  const raised = readsOn([towardsInk])(ink) ? towardsInk : mix(primary, awayFromInk, 0.18)
  const readsOnPrimary = readsOn([raised, ...gradientTo(tinted)])

  // As dark as any surface that the accent is written on.
  const darkestSurface = rgb('#e9ecf2')
  const accent = nearest(givenAccent, BLACK, (colour) => readsOn([darkestSurface, mix(colour, WHITE, 0.92)])(colour))

  const colours = {
    primary,
    'primary-raised': raised,
    'primary-tinted': tinted,
    'primary-mark': nearest(primary, BLACK, (colour) => contrast(colour, darkestSurface) >= MARK),
    'on-primary': ink,
    'on-primary-muted': nearest(mix(ink, primary, 0.26), ink, readsOnPrimary),
    'on-primary-accent': nearest(mix(givenAccent, ink, 0.55), ink, readsOnPrimary),
    accent,
  }
  return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, hex(colour)]))
}
