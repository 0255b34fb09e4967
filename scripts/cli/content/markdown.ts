import { Marked, type Token } from 'marked'
import type { OperatorText } from '../../../client/contract/operator-content'

const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|\/(?![/\\])|#)/i
const COMMENT = /<!--[\s\S]*?-->/g

const isHeading = (token: Token, depth: number): token is Token & { tokens: Token[] } =>
  token.type === 'heading' && token.depth === depth

/** Markdown as HTML in which nothing can run. `imageUrl` gives the address of a picture that the text names. */
export function renderText(markdown: string, imageUrl: (name: string) => string): OperatorText {
  // Without these two tokenizers, HTML is text like any other.
  const marked = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } })
  const tokens = marked.lexer(markdown.replace(COMMENT, '')).filter(({ type }) => type !== 'space' && type !== 'def')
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
    if (isHeading(token, 1) || isHeading(token, 2)) topics.push({ heading: inline(token), body: '' })
    else if (topic) topic.body += marked.parser([token])
    else topics.push({ body: marked.parser([token]) })
  }
  return { title, topics }
}
