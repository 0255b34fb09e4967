import { lazy, Suspense } from 'react'
import { createBrowserRouter, type RouteObject } from 'react-router-dom'
import { getConfig } from '../lib/config'
import { Skeleton } from '../ui/ViewState'
import { GuestGuard } from './guards/GuestGuard'
import { PageGuard } from './guards/PageGuard'
import { LoginLayout } from './layouts/LoginLayout'
import { Root } from './Root'
import { routes } from './routes'
import type { PortalRoute } from './routes/route'

const PrivateLayout = lazy(() => import('./layouts/PrivateLayout'))

function toRouteObject({ path, title, guard, page }: PortalRoute): RouteObject {
  const Page = lazy(page)
  const content = (
    <Suspense fallback={<Skeleton height={480} />}>
      <title>{`${title} | ${getConfig().productName}`}</title>
      <Page />
    </Suspense>
  )
  if (guard.kind === 'public') return { path, element: content }
  if (guard.kind === 'guest') return { path, element: <GuestGuard>{content}</GuestGuard> }
  return { path, handle: guard, element: <PageGuard guard={guard}>{content}</PageGuard> }
}

export function createRouter(): ReturnType<typeof createBrowserRouter> {
  const isOpen = ({ guard }: PortalRoute): boolean => guard.kind === 'public' || guard.kind === 'guest'
  return createBrowserRouter([
    {
      element: <Root />,
      children: [
        { element: <LoginLayout />, children: routes.filter(isOpen).map(toRouteObject) },
        { element: <PrivateLayout />, children: routes.filter((route) => !isOpen(route)).map(toRouteObject) },
      ],
    },
  ])
}
