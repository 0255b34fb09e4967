import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import { type WidgetCode, WIDGETS } from '~contract/widgets'
import type { Loader } from '~portal/lib/use-module'

export type Guard =
  | { kind: 'public' | 'guest' | 'signed-in' | 'admin' | 'contributor' }
  /** With `dealCaptain` other internal users may enter too; the server knows whose process is theirs. */
  | { kind: 'staff'; dealCaptain?: true }
  /** About the account in the URL. At least one of the widgets must be available. */
  | { kind: 'client'; widgets?: WidgetCode[] }

export function isOpen({ kind }: Guard): boolean {
  return kind === 'public' || kind === 'guest'
}

export interface Screen {
  title: string
  guard: Guard
  /** A public page for reading: wide when signed out, and inside the shell when signed in. */
  reading?: true
  page: Loader<ComponentType>
  menu?: { icon: LucideIcon; shortTitle: string }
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

/** Lists a client's or staff's screen in the menu of those whom its guard lets in. A phone shows `shortTitle`. */
export function inMenu(listed: Screen, icon: LucideIcon, shortTitle = listed.title): Screen {
  return { ...listed, menu: { icon, shortTitle } }
}

export function widgetRoute(code: WidgetCode): PortalRoute {
  const { title, segment } = WIDGETS[code]
  // The table comes with the shell, so that the sign-in page does without its icons.
  const page: Screen['page'] = async () => (await import('../widgets')).WIDGET_TABLE[code].page()
  return { ...screen(title, { kind: 'client', widgets: [code] }, page), path: `/${segment}/:clientId` }
}
