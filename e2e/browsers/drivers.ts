// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by the standard protocols.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import puppeteer from 'puppeteer-core'
import { Builder, By } from 'selenium-webdriver'
import { expect, onTestFinished } from 'vitest'
import { freePort } from '~scripts/cli/servers/free-port'
import { findProgram } from '../../scripts/cli/on-path.mjs'

const WINDOW = { width: 1440, height: 900 }

function run(program, args, options) {
  const child = spawn(program, args, options)
  const exited = once(child, 'exit')
  onTestFinished(() => child.kill() && exited)
  return child
}

async function firefox(downloads) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr']),
    defaultViewport: WINDOW,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.open_pdf_attachments_inline': false,
      'pdfjs.disabled': true,
    },
  })
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const find = (xpath) => page.$(`xpath/${xpath}`)
  return {
    open: (url) => page.goto(url),
    text: () => page.evaluate(() => document.body.innerText),
    has: async (xpath) => Boolean(await find(xpath)),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    chooseFile: async (xpath, path) => (await find(xpath)).uploadFile(path),
  }
}

async function webkit(downloads) {
  // Xvfb takes a free display, and writes its number to the descriptor.
  const screen = run('Xvfb', ['-displayfd', '1', '-screen', '0', `${WINDOW.width}x${WINDOW.height}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const DISPLAY = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`
  const settings = join(downloads, '../settings')
  mkdirSync(settings)
  writeFileSync(join(settings, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`)
  const port = await freePort()
  run('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, DISPLAY, XDG_CONFIG_HOME: settings },
  })
  const server = `http://127.0.0.1:${port}`
  await expect.poll(async () => (await fetch(`${server}/status`)).ok).toBe(true)
  const driver = await new Builder().usingServer(server).withCapabilities({ browserName: 'MiniBrowser' }).build()
  onTestFinished(() => driver.quit())
  await driver.manage().window().setRect(WINDOW)
  const find = (xpath) => driver.findElement(By.xpath(xpath))
  return {
    open: (url) => driver.get(url),
    text: () => driver.executeScript('return document.body.innerText'),
    has: async (xpath) => (await driver.findElements(By.xpath(xpath))).length > 0,
    click: (xpath) => find(xpath).click(),
    type: (xpath, text) => find(xpath).sendKeys(text),
    chooseFile: (xpath, path) => find(xpath).sendKeys(path),
  }
}

/** Each starts a browser that saves its downloads in a folder, and ends it with the test. */
export const BROWSERS = { Firefox: firefox, WebKit: webkit }
