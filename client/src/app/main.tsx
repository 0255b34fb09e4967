import './no-eval'
import '~portal/ui/base.css'
import './app.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { prepareBrowser } from './browser'
import { CrashPage } from './layouts/CrashPage'
import { reportCrash } from './monitoring'
import { start } from './start'

prepareBrowser()

/** React tells the window only of errors that no boundary caught. */
function onCaughtError(error: unknown): void {
  console.error(error)
  reportCrash(error)
}

void start()
  .catch((error: unknown) => {
    reportCrash(error)
    return <CrashPage error={error} showDetails />
  })
  .then((portal) =>
    createRoot(document.getElementById('root') as HTMLElement, { onCaughtError }).render(
      <StrictMode>{portal}</StrictMode>,
    ),
  )
