// It needs only zod, so it also runs in a browser.
export { api, endpoints } from '../../client/contract'
export { type Region, REGIONS } from '../../client/contract/common'
export { type PortalConfig, portalConfig, type PortalConfigFile } from '../../client/contract/config'
export type {
  Access,
  Endpoint,
  FullReplyOf,
  Provenance,
  ReplyOf,
  RequestOf,
  Service,
} from '../../client/contract/endpoint'
export { endpointUrl } from '../../client/contract/url'
export { WIDGET_CODES, type WidgetCode } from '../../client/contract/widgets'
export { wireSchema } from '../../client/contract/wire'
