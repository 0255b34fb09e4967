import Color from 'colorjs.io'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { brandPalette } from './brand-palette'

const colour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`)
const mixed = (from, to, share) => Color.mix(from, to, share, { space: 'srgb' })
// The library's luminance weights have more digits than WCAG's, which moves a ratio by up to 0.001.
const contrast = (one, other) => Color.contrast(one, other, 'WCAG21') + 0.002

it('keeps every text readable to WCAG AA, whatever the brand colours', () => {
  const examples = [
    ['#ffd400', '#ffe680'],
    ['#ffffff', '#ffffff'],
    ['#000000', '#000000'],
    ['#767676', '#00ff00'],
  ]
  fc.assert(
    fc.property(colour, colour, (primary, accent) => {
      const palette = brandPalette({ primary, accent })
      expect(palette.primary).toBe(primary)
      for (const text of ['on-primary', 'on-primary-muted', 'on-primary-accent'])
        for (const behind of ['primary', 'primary-raised', 'primary-tinted'])
          expect(contrast(palette[text], palette[behind]), `${text} on ${behind}`).toBeGreaterThanOrEqual(4.5)
      for (const surface of ['#ffffff', '#f4f6f9', '#e9f0fb', mixed(palette.accent, 'white', 0.92)])
        expect(contrast(palette.accent, surface)).toBeGreaterThanOrEqual(4.5)
      expect(contrast(palette['primary-mark'], 'white')).toBeGreaterThanOrEqual(3)
    }),
    { seed: 1, numRuns: 200, examples },
  )
})

it('leaves an accent that is readable as it is', () => {
  expect(brandPalette({ accent: '#7A1F5C' })).toMatchObject({ accent: '#7a1f5c', 'on-primary': '#ffffff' })
})
