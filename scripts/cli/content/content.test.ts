import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { JSDOM } from 'jsdom'
import { expect, onTestFinished, test } from 'vitest'
import { portalConfig } from '~contract/config'
import { packagePath } from '~fake/package-path'
import { runCommand, writeConfig } from '~scripts/testing/command-line'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'
import { renderText } from './markdown'
import { readContent } from './read-content'

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><script>alert(1)</script></svg>'
const FONT = readFileSync(packagePath('node_modules/@fontsource-variable/inter/files/inter-latin-wght-italic.woff2'))
const PAGE = '<head><link rel="icon" href="/assets/favicon.svg" /></head>'

function folderOf(files) {
  const { path, remove } = temporaryFolder()
  onTestFinished(remove)
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true })
    writeFileSync(join(path, name), contents)
  }
  return path
}

function served(files, logoUrl = undefined) {
  const { dress, assets, remarks } = readContent(folderOf(files), logoUrl)
  const page = JSDOM.fragment(dress(PAGE))
  expect(page.querySelectorAll('script')).toHaveLength(1)
  return {
    ...JSON.parse(page.querySelector('script').textContent),
    icon: page.querySelector('link').href,
    assets,
    remarks,
  }
}

const TERMS = '# Terms & more\n\nIntro.\n\n## Données\n\n- **One** [mail](mailto:a@b.example)\n'
const READ = {
  title: 'Terms &amp; more',
  topics: [
    { body: '<p>Intro.</p>\n' },
    {
      heading: 'Données',
      anchor: 'données',
      body: '<ul>\n<li><strong>One</strong> <a href="mailto:a@b.example">mail</a></li>\n</ul>\n',
    },
  ],
}

test.each([
  ['sign-in.md', TERMS],
  ['Sign In.MD', `\ufeff${TERMS.replaceAll('\n', '\r\n')}`],
  ['sign_in.md', `<!-- draft 3 -->\n\n${TERMS}`],
  ['SignIn.md', `---\r\ntitle: Terms\r\ntags:\r\n  - legal\r\n---\r\n${TERMS}`],
])('%s is read by its headings, however it was saved', (name, text) => {
  expect(served({ [name]: text }).texts).toEqual({ 'sign-in': READ })
})

test('headings have the anchors that GitHub gives them', () => {
  const [{ anchor, body }] = renderText('## 1. Your *data* & "ours"\n\n### Who’s [liable](/a)?', () => '').topics
  expect([anchor, JSDOM.fragment(body).firstElementChild.id]).toEqual(['1-your-data--ours', 'whos-liable'])
})

test.each([
  ['images/seal.svg', 'Images/Seal.SVG'],
  ['./our%20images/2027/seal.svg', 'our images/2027/seal.svg'],
  ['100%.svg', '100%.svg'],
])('the picture %s is found', (address, name) => {
  const { texts, remarks } = served({ 'legal.md': `![Seal](${address})`, [name]: SVG })
  expect(texts.legal.topics[0].body).toContain('src="data:image/svg+xml')
  expect(remarks.join()).not.toContain('not used')
})

test('HTML in a text stays text, also where it could end the element that carries it', () => {
  const { texts } = served({ 'legal.md': '</script><script>alert(1)</script> <code><img src=x onerror=alert(1)>' })
  expect(JSDOM.fragment(texts.legal.topics[0].body).textContent.trim()).toBe(
    '</script><script>alert(1)</script> <code><img src=x onerror=alert(1)>',
  )
})

test('no mix of Markdown and HTML gives an element, attribute or link that could run', () => {
  const piece = fc.constantFrom(
    ...[
      '<script>',
      '<pre>',
      '<img src=x onerror=a>',
      '<',
      '>',
      '"',
      '`',
      '```\n',
      '\n',
      '\n\n',
      '# ',
      '- ',
      '| a |\n|-|\n',
    ],
    ...[
      '[a](',
      '![a](',
      '![',
      '](/a "',
      ')',
      '[a]',
      '[a]: ',
      'javascript:a',
      'java&#115;cript:a',
      '/a',
      ' onclick=a ',
      '<!--',
      '-->',
    ],
  )
  let rendered = 0
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      let text
      try {
        text = renderText(pieces.join(''), () => '/assets/picture.png')
      } catch (error) {
        return void expect(error.message).toMatch(/^The link/)
      }
      rendered++
      for (const element of JSDOM.fragment(text.topics.map(({ body }) => body).join('')).querySelectorAll('*')) {
        expect(element.localName).toMatch(/^(p|a|img|h\d|ul|li|pre|code|blockquote|table|thead|tbody|tr|th|td|br|hr)$/)
        for (const { name, value } of element.attributes)
          expect(`${name}=${value}`).toMatch(
            /^(href=\/|src=\/assets|alt=|title=|class=language-|id=[\w-]*$|tabindex=0$)/,
          )
      }
    }),
    { seed: 1, numRuns: 1500 },
  )
  expect(rendered).toBeGreaterThan(1000)
})

test('an SVG is never given an address on the host, and a font is', () => {
  const { logo, icon, fonts, assets } = served({ 'Logo.SVG': SVG, 'favicon.svg': SVG, 'font.woff2': FONT })
  const dataUrl = `data:image/svg+xml;base64,${Buffer.from(SVG).toString('base64')}`
  expect([logo, icon]).toEqual([dataUrl, dataUrl])
  expect([...assets]).toEqual([[fonts[0].url, FONT]])
})

test("the configuration's logo is taken from the folder only if it names a file there", () => {
  expect(served({ 'mark.svg': SVG }, '/mark.svg').logo).toMatch(/^data:/)
  expect(served({ 'logo.svg': SVG }, 'https://brand.example/logo.svg').logo).toBeUndefined()
})

test('says which texts are built in, and which files are not published', () => {
  const { remarks, assets } = served({
    'legal.md': 'Ours.',
    'security.txt': 'Ours.',
    'run.js': 'alert(1)',
    '.DS_Store': '',
  })
  expect(remarks).toEqual([
    'These texts are still the built-in ones: disclaimer.md, security.md, sign-in.md.',
    'These files are not used: run.js, security.txt.',
  ])
  expect(assets.size).toBe(0)
})

test.each([
  [{ 'legal.md': '[a](javascript:alert(1))' }, "legal.md: The link 'javascript:alert(1)' must start with"],
  [{ 'legal.md': '![Seal](seal.png)' }, "legal.md: The picture 'seal.png' is not in the folder."],
  [{ 'legal.md': '![Seal](../logo.svg)', 'logo.svg': SVG }, "The picture '../logo.svg' is not in the folder."],
  [{ 'legal.md': Buffer.from('Données', 'latin1') }, 'legal.md: The file is not in UTF-8.'],
  [{ 'legal.md': ' ' }, 'legal.md: The file is empty.'],
  [{ 'legal.md': 'a'.repeat(100_001) }, 'legal.md: It is larger than 100 kB.'],
  [{ 'logo.png': SVG }, 'logo.png: It is not the picture that its name says.'],
  [{ 'logo.png': 'a', 'logo.svg': SVG }, "logo.png and logo.svg are both for 'logo'. Keep one."],
  [{ 'font.woff2': '<html>' }, 'font.woff2: It is not a font.'],
])('a wrong file is refused by its name (%#)', (files, message) => {
  expect(() => readContent(folderOf(files))).toThrow(message)
})

test.each(['#ffdd00', ' ffdd00', '#fd0', 'fd0'])('the colour %j is read', (primary) => {
  expect(portalConfig.shape.brand.parse({ primary }).primary).toBe('#ffdd00')
})

test('serve shows the content, and names the files that it does not use', async () => {
  const content = folderOf({ 'legal.md': 'Our own terms.', 'security.md.txt': 'Ours.', 'font.woff2': FONT })
  const { portalUrl, output, stop } = await spawnWorkbench(folderOf({}), ['--built', '--content', content])
  onTestFinished(() => stop())
  expect(output).toContain('These files are not used: security.md.txt.')
  const page = JSDOM.fragment(await (await fetch(`${portalUrl}/legal`)).text())
  const { texts, fonts } = JSON.parse(page.getElementById('operator-content').textContent)
  expect(texts.legal.topics).toEqual([{ body: '<p>Our own terms.</p>\n' }])
  expect(FONT.equals(Buffer.from(await (await fetch(portalUrl + fonts[0].url)).arrayBuffer()))).toBe(true)
})

test('site names a missing logo and the built-in texts, and keeps source maps beside the served folder', async () => {
  const root = folderOf({})
  const example = JSON.parse(readFileSync(packagePath('deploy/config.example.json'), 'utf8'))
  const flags = ['site', '--config', writeConfig(root, { ...example, brand: { logoUrl: '/logo.svg' } })]
  const { code, stdout, stderr } = await runCommand([...flags, '--out', join(root, 'site')])
  expect([code, stderr]).toEqual([0, 'The logo /logo.svg of brand.logoUrl is missing. Put it in the content folder.\n'])
  expect(stdout).toContain('still the built-in ones: legal.md, disclaimer.md, security.md, sign-in.md.')

  const assets = readdirSync(join(root, 'site/html/assets'))
  expect(assets.filter((name) => name.endsWith('.map'))).toEqual([])
  expect(readdirSync(join(root, 'site/source-maps'))).toContain(
    `${assets.find((name) => /^index.*js$/.test(name))}.map`,
  )

  mkdirSync(join(root, 'content'))
  writeFileSync(join(root, 'content/legal.md'), '![Seal](seal.png)')
  const refused = await runCommand([...flags, '--content', join(root, 'content'), '--out', join(root, 'other')])
  expect([refused.code, existsSync(join(root, 'other'))]).toEqual([1, false])
})

test('a no-break space after a mark is as good as a plain one', () => {
  const text = '# Legal\n\n## Scope\n\n- One\n'
  expect(renderText(text.replaceAll(' ', '\u00a0'), () => '')).toEqual(renderText(text, () => ''))
})
