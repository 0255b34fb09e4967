import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { marked } from 'marked'
import { expect, test } from 'vitest'

const manual = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name))

function read(page: string) {
  const links: { file: string; anchor?: string }[] = []
  const anchors: string[] = []
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (token.type === 'heading') anchors.push(anchorOf(token.text))
    if ((token.type === 'link' || token.type === 'image') && !URL.canParse(token.href)) {
      const [path, anchor] = token.href.split('#')
      links.push({ file: path ? join(dirname(page), path) : page, anchor })
    }
  })
  return { links, anchors }
}

/** As GitHub makes them. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-')

test.each(['README.md', 'CHANGELOG.md', ...manual])('the links of %s lead to files and headings that exist', (page) => {
  const broken = read(page).links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !read(file).anchors.includes(anchor)),
  )
  expect(broken).toEqual([])
})

test('the index lists every page of the manual', () => {
  const listed = ['docs/README.md', ...read('docs/README.md').links.map(({ file }) => file)]
  expect(manual.filter((page) => !listed.includes(page))).toEqual([])
})
