import { type ComponentType, type ReactNode, useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { focusHeading } from '~portal/lib/focus-heading'
import { ErrorState, type Loadable, Skeleton } from '~portal/ui/ViewState'

export const MAIN_ID = 'main'

let shownPath: string | undefined

/** After a navigation the focus goes to the new page's heading, so that a screen reader names it and Tab starts there. */
function FocusHeading(): ReactNode {
  const { pathname } = useLocation()
  useEffect(() => {
    const hasNavigated = shownPath !== undefined && shownPath !== pathname
    shownPath = pathname
    const isInPage = document.getElementById(MAIN_ID)?.contains(document.activeElement)
    if (hasNavigated && !isInPage) focusHeading({ preventScroll: true })
  }, [pathname])
  return null
}

/** A route's page, or a skeleton until its code and its account have arrived. */
export function PageSlot({ page }: { page: Loadable<ComponentType> | undefined }): ReactNode {
  if (page?.data) {
    return (
      <>
        <page.data />
        <FocusHeading />
      </>
    )
  }
  return (
    <>
      <h1 className="visually-hidden">{page?.error ? 'Not loaded' : 'Loading'}</h1>
      {page?.error ? <ErrorState error={page.error} onRetry={page.mutate} /> : <Skeleton height={360} />}
    </>
  )
}
