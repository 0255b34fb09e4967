import type { WidgetCode } from '~contract/widgets'
import { widgetLink } from '~shared/widgets'
import type { Piece } from '~portal/domain/content/entries'

export function pieceLink(code: WidgetCode, clientId: string, { id }: Piece): string {
  return `${widgetLink(code, clientId)}?${new URLSearchParams({ entry: id })}`
}
