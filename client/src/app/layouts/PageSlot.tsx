import { type ComponentType, type ReactNode, Suspense, useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { focusHeading } from '../../lib/focus-heading'
import { Skeleton } from '../../ui/ViewState'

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
export function PageSlot({ page: Page }: { page: ComponentType | undefined }): ReactNode {
  const loading = (
    <>
      <h1 className="visually-hidden">Loading</h1>
      <Skeleton height={360} />
    </>
  )
  if (!Page) return loading
  return (
    <Suspense fallback={loading}>
      <Page />
      <FocusHeading />
    </Suspense>
  )
}
