import { CONTENT_ELEMENT_ID, type OperatorContent, TEXT_NAMES } from '~contract/operator-content'
import { scriptLiteral } from '~fake/world/markup'
import { orRefuse } from '../startup-error'
import { ContentFolder, FONT_TYPES, IMAGE_TYPES } from './content-folder'
import { renderText } from './markdown'

export interface SiteContent {
  /** Puts the content in the portal's page. */
  dress: (html: string) => string
  /** The files to serve, by their path on the portal's host. */
  assets: Map<string, Buffer>
  hasLogo: boolean
  /** What the operator should know, a sentence each. */
  remarks: string[]
}

function fontsOf(folder: ContentFolder): OperatorContent['fonts'] {
  const [regular, bold] = [folder.find('font', FONT_TYPES), folder.find('font-bold', FONT_TYPES)]
  if (!regular) return []
  if (!bold) return [{ url: folder.fontUrl(regular), weight: '100 900' }]
  return [
    { url: folder.fontUrl(regular), weight: '100 500' },
    { url: folder.fontUrl(bold), weight: '501 900' },
  ]
}

function textsOf(folder: ContentFolder): OperatorContent['texts'] {
  const imageUrl = (address: string): string => {
    const name = folder.findImage(address)
    if (!name) throw new Error(`The picture '${address}' is not in the folder.`)
    return folder.imageUrl(name)
  }
  return Object.fromEntries(
    TEXT_NAMES.flatMap((text) => {
      const name = folder.find(text, ['.md'])
      return name ? [[text, folder.text(name, (markdown) => renderText(markdown, imageUrl))]] : []
    }),
  )
}

export function builtInTextsRemark(given: OperatorContent['texts'] = {}): string[] {
  const missing = TEXT_NAMES.filter((name) => !given[name]).map((name) => `${name}.md`)
  return missing.length > 0 ? [`These texts are still the built-in ones: ${missing.join(', ')}.`] : []
}

function contentOf(folder: ContentFolder, logoUrl: string | undefined): SiteContent {
  const urlOf = (name: string | undefined): string | undefined => name && folder.imageUrl(name)
  const logo = urlOf(logoUrl ? folder.findImage(logoUrl) : folder.find('logo', IMAGE_TYPES))
  const favicon = urlOf(folder.find('favicon', IMAGE_TYPES))
  const content: OperatorContent = { texts: textsOf(folder), logo, fonts: fontsOf(folder) }
  const element = `<script type="application/json" id="${CONTENT_ELEMENT_ID}">${scriptLiteral(content)}</script>`
  const unused = folder.unused()
  return {
    dress: (html) =>
      html
        .replace(/<link rel="icon"[^>]*>/, (builtIn) => (favicon ? `<link rel="icon" href="${favicon}" />` : builtIn))
        .replace('</head>', () => `${element}</head>`),
    assets: folder.assets,
    hasLogo: logo !== undefined,
    remarks: [
      ...builtInTextsRemark(content.texts),
      ...(unused.length > 0 ? [`These files are not used: ${unused.join(', ')}.`] : []),
    ],
  }
}

/** Reads an operator's content folder. `logoUrl` is the configuration's, which may name a file in it. */
export function readContent(path: string, logoUrl?: string): SiteContent {
  return orRefuse(() => contentOf(new ContentFolder(path), logoUrl), `The content folder ${path} cannot be used`)
}
