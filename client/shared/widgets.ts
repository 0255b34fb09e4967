import { type WidgetCode, WIDGETS } from '~contract/widgets'

export function widgetLink(code: WidgetCode, clientId: string): string {
  return `/${WIDGETS[code].segment}/${encodeURIComponent(clientId)}`
}
