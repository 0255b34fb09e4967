import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from 'react'
import { notify } from '~portal/lib/notices'
import { type Loader, useModule } from '~portal/lib/use-module'
import { Loaded } from './ViewState'

// Unlike React's `lazy`, these leave the page as it is when their code cannot be fetched, and try again later.

/** A part of a page whose code comes when it is first shown. A failure shows in its place. */
export function lazyPart<Props extends object>(
  load: Loader<ComponentType<Props>>,
  skeleton?: ReactNode,
): ComponentType<Props> {
  return function LazyPart(props) {
    return (
      <Loaded query={useModule(load)} skeleton={skeleton}>
        {(Part) => <Part {...props} />}
      </Loaded>
    )
  }
}

/** A dialog or a popover whose code comes when it is first opened. A failure closes it, with a notice. */
export function lazyDialog<Props extends { onClose: () => void }>(
  load: Loader<ComponentType<Props>>,
): ComponentType<Props> {
  return function LazyDialog(props) {
    const { data: Dialog, error } = useModule(load)
    const close = useEffectEvent(() => props.onClose())
    useEffect(() => {
      if (!error) return
      notify.failure(error)
      close()
    }, [error])
    return Dialog && <Dialog {...props} />
  }
}
