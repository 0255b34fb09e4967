import '../ui/base.css'
import './app.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { prepareBrowser } from './browser'
import { CrashPage } from './layouts/CrashPage'
import { start } from './start'

prepareBrowser()

void start()
  .catch((error: unknown) => <CrashPage error={error} showDetails />)
  .then((portal) =>
    createRoot(document.getElementById('root') as HTMLElement).render(<StrictMode>{portal}</StrictMode>),
  )
