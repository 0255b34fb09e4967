import '~portal/ui/base.css'
import './theme.css'
import { StrictMode } from 'react'
import { I18nProvider } from 'react-aria-components'
import { createRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router-dom'
import { Notices } from '~portal/ui/Notices'
import { Console } from './Console'

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <I18nProvider locale="en-GB">
      {/* Filters keep their value in the address, and would lag in a transition. */}
      <BrowserRouter useTransitions={false}>
        <Console />
      </BrowserRouter>
      <Notices />
    </I18nProvider>
  </StrictMode>,
)
