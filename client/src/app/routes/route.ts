import type { ComponentType } from 'react'
import type { WidgetCode } from '../../../contract/widgets'
import { WIDGETS } from '../../../shared/widgets'
import type { Loader } from '../../lib/use-module'

export type Guard =
  | { kind: 'public' | 'guest' | 'signed-in' | 'admin' | 'contributor' }
  /** With `dealCaptain` other internal users may enter too; the server knows whose process is theirs. */
  | { kind: 'staff'; dealCaptain?: true }
  /** About the account in the URL. At least one of the widgets must be available. */
  | { kind: 'client'; widgets?: WidgetCode[] }

export interface Screen {
  title: string
  guard: Guard
  /** A public page for reading: wide when signed out, and inside the shell when signed in. */
  reading?: true
  page: Loader<ComponentType>
}

export interface PortalRoute extends Screen {
  path: string
}

export function screen(title: string, guard: Guard, page: Screen['page']): Screen {
  return { title, guard, page }
}

export function readingScreen(title: string, page: Screen['page']): Screen {
  return { ...screen(title, { kind: 'public' }, page), reading: true }
}

export function widgetRoute(code: WidgetCode): PortalRoute {
  const { title, segment } = WIDGETS[code]
  // The table comes with the shell, so that the sign-in page does without its icons.
  const page: Screen['page'] = async () => (await import('../widgets')).WIDGET_TABLE[code].page()
  return { ...screen(title, { kind: 'client', widgets: [code] }, page), path: `/${segment}/:clientId` }
}
