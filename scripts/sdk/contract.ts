// It needs only zod, so it also runs in a browser.
export { api, endpoints } from '~contract'
export { type Region, REGIONS } from '~contract/common'
export { type PortalConfig, portalConfig, type PortalConfigFile } from '~contract/config'
export type {
  Access,
  Endpoint,
  FullReplyOf,
  Provenance,
  ReplyOf,
  RequestOf,
  RequestPart,
  Service,
} from '~contract/endpoint'
export { endpointUrl } from '~contract/url'
export { WIDGET_CODES, type WidgetCode } from '~contract/widgets'
export { wireSchema } from '~contract/wire'
