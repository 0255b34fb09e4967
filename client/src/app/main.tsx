import '../ui/base.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { RouterProvider } from 'react-router-dom'
import { restoreSession } from '../api/session'
import { loadConfig } from '../lib/config'
import { createRouter } from './router'

const { brand } = await loadConfig()
if (brand.primary) document.documentElement.style.setProperty('--primary', brand.primary)
if (brand.accent) document.documentElement.style.setProperty('--accent', brand.accent)
restoreSession()

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={createRouter()} />
  </StrictMode>,
)
