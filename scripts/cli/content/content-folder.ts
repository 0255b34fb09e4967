import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { extname, join, posix } from 'node:path'
import { unescape } from 'node:querystring'
import { imageSize } from 'image-size'
import { readTextFile } from '~workbench/tools/scenarios/text-file'
import { reasonOf } from '../startup-error'

export const IMAGE_TYPES = ['.svg', '.png', '.jpg', '.jpeg', '.webp', '.ico']
export const FONT_TYPES = ['.woff2', '.woff', '.ttf', '.otf']
const FONT_SIGNATURES = ['wOF2', 'wOFF', 'OTTO', 'true', '\0\x01\0\0']
/** Texts and SVG pictures travel in the portal's page, which every visit loads. */
const MAX_INLINE_KB = 100
const MAX_ASSET_KB = 2000

/** `Sign In.MD` and `sign_in.md` are both `signin.md`. */
const simplified = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '')

/** An operator's files. Only those that are asked for are read, and nothing else of the folder is published. */
export class ContentFolder {
  /** The files to serve, by their path on the portal's host. */
  readonly assets = new Map<string, Buffer>()
  private readonly names: string[]
  private readonly used = new Set<string>()

  constructor(private readonly path: string) {
    this.names = this.namesIn('')
  }

  find(stem: string, extensions: string[], names = this.names): string | undefined {
    const wanted = extensions.map((extension) => simplified(stem + extension))
    const matches = names.filter((name) => wanted.includes(simplified(name)))
    if (matches.length > 1) throw new Error(`${matches.join(' and ')} are both for '${stem}'. Keep one.`)
    return matches[0]
  }

  /** The picture that a text or the configuration names, such as `./images/seal.png` or `/logo.svg`. */
  findImage(address: string): string | undefined {
    const { dir, base, ext } = posix.parse(posix.join('.', unescape(address)))
    if (!IMAGE_TYPES.includes(ext.toLowerCase())) return undefined
    // Each step is a name that a folder lists, so `..` leads nowhere.
    let found = ''
    for (const step of [...dir.split('/').filter(Boolean), base]) {
      const match = this.find(step, [''], this.namesIn(found))
      if (!match) return undefined
      found = posix.join(found, match)
    }
    return found
  }

  unused(): string[] {
    return this.names.filter((name) => !this.used.has(name))
  }

  text<Result>(name: string, render: (text: string) => Result): Result {
    return this.read(name, MAX_INLINE_KB, (path) => render(readTextFile(path)))
  }

  imageUrl(name: string): string {
    const isSvg = extname(name).toLowerCase() === '.svg'
    return this.read(name, isSvg ? MAX_INLINE_KB : MAX_ASSET_KB, (path) => {
      const bytes = readFileSync(path)
      if (isSvg ? !bytes.includes('<svg') : !isRaster(bytes))
        throw new Error('It is not the picture that its name says.')
      // Opened by an address on the portal's host, an SVG could run a script there. As a data URL it cannot.
      return isSvg ? `data:image/svg+xml;base64,${bytes.toString('base64')}` : this.publish(name, bytes)
    })
  }

  fontUrl(name: string): string {
    return this.read(name, MAX_ASSET_KB, (path) => {
      const bytes = readFileSync(path)
      if (!FONT_SIGNATURES.includes(bytes.toString('latin1', 0, 4))) throw new Error('It is not a font.')
      return this.publish(name, bytes)
    })
  }

  private namesIn(subfolder: string): string[] {
    return readdirSync(join(this.path, subfolder)).filter((name) => !name.startsWith('.'))
  }

  private read<Result>(name: string, maxKb: number, use: (path: string) => Result): Result {
    this.used.add(name.replace(/\/.*/, ''))
    try {
      const path = join(this.path, name)
      if (statSync(path).size > maxKb * 1000) throw new Error(`It is larger than ${maxKb} kB.`)
      return use(path)
    } catch (cause) {
      throw new Error(`${name}: ${reasonOf(cause)}`, { cause })
    }
  }

  /** Named by its bytes, since assets are cached for a year. */
  private publish(name: string, bytes: Buffer): string {
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16)
    const url = `/assets/content-${hash}${extname(name).toLowerCase()}`
    this.assets.set(url, bytes)
    return url
  }
}

function isRaster(bytes: Buffer): boolean {
  try {
    return imageSize(bytes).type !== 'svg'
  } catch {
    return false
  }
}
