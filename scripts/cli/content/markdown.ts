import { Marked, Renderer, type Token } from 'marked'
import type { OperatorText } from '~contract/operator-content'

const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|\/(?![/\\])|#)/i
const COMMENT = /<!--[\s\S]*?-->/g
/** What editors and site generators note at the top of a file. */
const FRONT_MATTER = /^---\r?\n[\w-]+:[\s\S]*?\n---(?=\s|$)/

/** Some keyboards give a no-break space after `#`, which Markdown would take for the start of a word. */
const SPACE_AFTER_MARK = /(?<=^ {0,8}(?:#{1,6}|[-*+>]|\d{1,9}[.)]))[\u00a0\u202f]/gm

const isHeading = (token: Token, depth: number): token is Token & { tokens: Token[] } =>
  token.type === 'heading' && token.depth === depth

/** As on GitHub, so that a table of contents that was made for it leads to its headings. */
const anchorOf = (html: string): string =>
  html
    .toLowerCase()
    .replace(/<[^>]*>|&#?\w+;|[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

const marked = new Marked({
  // Without these two tokenizers, HTML is text like any other.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    heading({ tokens, depth }) {
      const html = this.parser.parseInline(tokens)
      return `<h${depth} id="${anchorOf(html)}">${html}</h${depth}>\n`
    },
    // On a phone a wide table scrolls, which a keyboard must be able to do too.
    table(token) {
      return String(Renderer.prototype.table.call(this, token)).replace('<table>', '<table tabindex="0">')
    },
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
  },
})

/** Markdown as HTML in which nothing can run. `imageUrl` gives the address of a picture that the text names. */
export function renderText(markdown: string, imageUrl: (name: string) => string): OperatorText {
  const shown = markdown.replace(FRONT_MATTER, '').replace(COMMENT, '').replace(SPACE_AFTER_MARK, ' ')
  const tokens = marked.lexer(shown).filter(({ type }) => type !== 'space' && type !== 'def')
  void marked.walkTokens(tokens, (token) => {
    if (token.type === 'image') token.href = imageUrl(String(token.href))
    if (token.type === 'link' && !SAFE_LINK.test(String(token.href)))
      throw new Error(`The link '${token.href}' must start with https://, http://, mailto:, tel: or /.`)
  })
  const inline = (heading: { tokens: Token[] }): string => marked.Parser.parseInline(heading.tokens)

  const [first, ...rest] = tokens
  const title = first && isHeading(first, 1) ? inline(first) : undefined
  const topics: OperatorText['topics'] = []
  for (const token of title === undefined ? tokens : rest) {
    const topic = topics.at(-1)
    // A page has one title, so a later first-level heading starts a topic too.
    if (isHeading(token, 1) || isHeading(token, 2))
      topics.push({ heading: inline(token), anchor: anchorOf(inline(token)), body: '' })
    else if (topic) topic.body += marked.parser([token])
    else topics.push({ body: marked.parser([token]) })
  }
  return { title, topics }
}
