import { matchRoutes } from 'react-router-dom'
import { expect, test } from 'vitest'
import { routes } from '~portal/app/routes'
import { PAGES } from './addresses'

test('every route has a page for the sweeps to open', () => {
  const opened = PAGES.map(({ to }) => matchRoutes(routes, to.split('?')[0])?.[0].route)
  expect(routes.filter((route) => !opened.includes(route)).map(({ path }) => path)).toEqual([])
})
