import { expect, test } from 'vitest'
import { shrink } from './shrink'

const routeOf = (start, steps) => {
  const stops = [start]
  for (const { goto, as } of steps) stops.push({ as: as ?? stops.at(-1).as, to: goto ?? stops.at(-1).to })
  return { start, steps, stops }
}
const keys = (...names) => names.map((name) => (name.startsWith('/') ? { goto: name } : { press: name }))

async function shrunk(steps, breaks) {
  let shortest
  const replay = async ({ start, steps: left }) => {
    const route = routeOf(start, left)
    return breaks(left.map(({ press }, index) => `${route.stops[index].as ?? ''}${route.stops[index].to} ${press}`))
      ? route
      : undefined
  }
  const isConfirmed = await shrink(routeOf({ to: '/a' }, steps), replay, (route) => (shortest = route))
  return isConfirmed && [shortest.start.to, ...shortest.steps.map(({ press, goto }) => press ?? goto)]
}

const LONG = keys('x', 'arm', 'y', '/b', 'x', 'y', '/c', 'x', 'open', 'y', 'z', 'save', 'x')

test('it starts on the page that matters, and keeps only the steps that do', async () => {
  const breaks = (done) => done.includes('/c open') && done.includes('/c save')
  expect(await shrunk(LONG, breaks)).toEqual(['/c', 'open', 'save'])
})

test('it keeps a cause that lies pages back', async () => {
  const breaks = (done) => done.includes('/a arm') && done.includes('/c save')
  expect(await shrunk(LONG, breaks)).toEqual(['/a', 'arm', '/c', 'save'])
})

test('it starts as the user who had signed in on the way', async () => {
  const steps = [{ goto: '/b', as: 'other' }, ...keys('save')]
  expect(await shrunk(steps, (done) => done.includes('other/b save'))).toEqual(['/b', 'save'])
})

test('what does not replay is not confirmed', async () => {
  expect(await shrunk(LONG, () => false)).toBe(false)
})
