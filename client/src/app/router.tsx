import type { ReactNode } from 'react'
import { createBrowserRouter, useRouteError } from 'react-router-dom'
import { Gate } from './guards/Gate'
import { CrashPage } from './layouts/CrashPage'
import { Root } from './Root'
import { routes } from './routes'
import { withBareAddresses } from './routes/bare-addresses'

function RouteCrash(): ReactNode {
  return <CrashPage error={useRouteError()} />
}

export function createRouter(): ReturnType<typeof createBrowserRouter> {
  const children = withBareAddresses(routes).map((route) => ({ path: route.path, element: <Gate route={route} /> }))
  return createBrowserRouter([{ element: <Root />, errorElement: <RouteCrash />, children }])
}
