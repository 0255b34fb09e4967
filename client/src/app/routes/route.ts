import type { ComponentType } from 'react'
import type { WidgetCode } from '../../../contract/widgets'
import { WIDGETS } from '../../domain/widgets/widgets'

export type Guard =
  | { kind: 'public' | 'guest' | 'signed-in' | 'admin' | 'contributor' }
  /** With `dealCaptain` other internal users may enter too; the server knows whose process is theirs. */
  | { kind: 'staff'; dealCaptain?: true }
  /** About the account in the URL. At least one of the widgets must be available. */
  | { kind: 'client'; widgets?: WidgetCode[] }

export interface PortalRoute {
  path: string
  title: string
  guard: Guard
  /** A public page for reading: wide when signed out, and inside the shell when signed in. */
  reading?: true
  page: () => Promise<{ default: ComponentType }>
}

export function route(path: string, title: string, guard: Guard, page: PortalRoute['page']): PortalRoute {
  return { path, title, guard, page }
}

export function readingRoute(path: string, title: string, page: PortalRoute['page']): PortalRoute {
  return { ...route(path, title, { kind: 'public' }, page), reading: true }
}

export function widgetRoute(code: WidgetCode, page: PortalRoute['page']): PortalRoute {
  const { title, page: segment } = WIDGETS[code]
  return route(`/${segment}/:clientId`, title, { kind: 'client', widgets: [code] }, page)
}
