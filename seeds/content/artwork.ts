import { sha256 } from '~db/domain/password'
import { INSIGHTS, VIDEOS } from './library'

const SKIES = [
  ['#0b1f3a', '#0b6b7d'],
  ['#10335c', '#4b92c7'],
  ['#0a3d42', '#5c9f7a'],
  ['#2a2350', '#b9783a'],
]
const RIDGES = 5

/** An abstract landscape that follows from its name, so that the seeds need no photographs. */
export function artwork(name: string): string {
  const bytes = sha256(name)
  const pick = (index: number, range: number): number => bytes.readUInt8(index) % range
  // Skies take turns, so that neighbours in a list differ.
  const position = [...INSIGHTS, ...VIDEOS].findIndex(({ id }) => name === `${id}.svg`)
  const [top, bottom] = SKIES.at(position % SKIES.length) ?? []
  const ridges = Array.from({ length: RIDGES }, (_, ridge) => {
    const y = (point: number): number => 130 + ridge * 42 + pick(4 + ridge * 4 + point, 120) - 60
    return `<path d="M0 ${y(0)}C210 ${y(1) - 50} 430 ${y(2) + 50} 640 ${y(3)}V360H0Z" fill="${top}" opacity=".28"/>`
  })
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360">',
    `<linearGradient id="sky" x2=".3" y2="1"><stop stop-color="${top}"/><stop offset=".6" stop-color="${bottom}"/></linearGradient>`,
    '<rect width="640" height="360" fill="url(#sky)"/>',
    `<circle cx="${120 + pick(1, 200) * 2}" cy="${70 + pick(2, 40)}" r="${24 + pick(3, 20)}" fill="#fff" opacity=".35"/>`,
    ...ridges,
    '</svg>',
  ].join('')
}
