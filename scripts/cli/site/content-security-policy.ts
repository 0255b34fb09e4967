import { createHash } from 'node:crypto'
import { identityEndpoint, type PortalConfig } from '~contract/config'

/** The two style elements that React Aria adds: for pressable elements, and behind a dialog on iOS. */
export const REACT_ARIA_STYLES = [
  '@layer {\n  [data-react-aria-pressable] {\n    touch-action: pan-x pan-y pinch-zoom;\n  }\n}',
  '@layer {\n  * {\n    overscroll-behavior: contain;\n  }\n}',
]

const hashOf = (style: string): string => `'sha256-${createHash('sha256').update(style).digest('base64')}'`

/** A relative address, such as a logo's path, is covered by `'self'`. */
function origins(...urls: (string | undefined)[]): string[] {
  return urls.flatMap((url) => (url && /^https?:/i.test(url) ? new URL(url).origin : []))
}

export function contentSecurityPolicy(config: PortalConfig): string {
  const storage = origins(config.apiHost, ...Object.values(config.hosts), ...config.storageOrigins)
  const services = origins(config.portfolioHost, identityEndpoint(config), config.identity.ssoHost)
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'style-src': ["'self'", ...REACT_ARIA_STYLES.map(hashOf)],
    'font-src': ["'self'"],
    // Avatars and account logos are data URLs, and a picture that is being cropped is a blob.
    'img-src': ["'self'", 'data:', 'blob:', ...storage, ...origins(config.brand.logoUrl)],
    'media-src': storage,
    'connect-src': ["'self'", ...storage, ...services, ...origins(config.monitoring?.dsn)],
    // Downloads start in a hidden frame, and a PDF is previewed from a blob.
    'frame-src': ['blob:', ...storage, ...origins(...config.embedOrigins)],
    'object-src': ['blob:'],
    // A large Excel export is compressed in a worker.
    'worker-src': ['blob:'],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    // Safari applies this to the preview's blob as well, which 'none' would blank.
    'frame-ancestors': ["'self'"],
  }
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ')
}
