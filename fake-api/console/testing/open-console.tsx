import { userEvent } from '@testing-library/user-event'
import { createRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router-dom'
import { mutate } from 'swr'
import { inject, onTestFinished } from 'vitest'
import { notices } from '~portal/lib/notices'
import { screen } from '~portal/testing/pages'
import { Notices } from '~portal/ui/Notices'
import { Console } from '../Console'
import { control } from '../control'

/** Starts the console in jsdom, against the real fake. Returns its user's hands. */
export async function openConsole(sandbox, path) {
  // No server stands behind jsdom's own origin.
  control.apiUrl = inject('fakeUrl')
  history.replaceState(null, '', `${path}?sandbox=${sandbox.id}`)
  const container = document.body.appendChild(document.createElement('div'))
  const root = createRoot(container)
  onTestFinished(async () => {
    root.unmount()
    container.remove()
    notices.set([])
    sessionStorage.clear()
    await mutate(() => true, undefined)
  })
  root.render(
    <BrowserRouter useTransitions={false}>
      <Console />
      <Notices />
    </BrowserRouter>,
  )
  await screen.findByText('Open the portal')
  return userEvent.setup({ delay: null, pointerEventsCheck: 0 })
}
