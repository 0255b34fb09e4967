import type { Page } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import { MESSAGES, messagesIn } from '~workbench/tools/scenarios/catalogue'
import type { Met } from '~scripts/cli/test/coverage'

/** Runs in the page. Only a text with a catalogued message in it leaves the page. */
function reportMessages(messages: string[]): void {
  const report = (window as unknown as { reportMessage: (text: string) => void }).reportMessage
  const look = ({ textContent }: Node): void => {
    if (textContent && messages.some((message) => textContent.includes(message))) report(textContent)
  }
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'childList' ? [...addedNodes] : [target]).forEach(look)
  }).observe(document, { subtree: true, childList: true, characterData: true })
}

/** Returns a function that tells which endpoints, addresses and catalogued messages the page has met since. */
export async function watchCoverage(page: Page, sandbox: SandboxClient): Promise<() => Promise<Met>> {
  const [paths, messages] = [new Set<string>(), new Set<string>()]
  page.on('framenavigated', (frame) => frame === page.mainFrame() && paths.add(new URL(frame.url()).pathname))
  await page.exposeFunction('reportMessage', (text: string) => messagesIn(text).forEach((found) => messages.add(found)))
  await page.addInitScript(reportMessages, MESSAGES)
  return async () => ({
    endpoints: (await sandbox.operations.call('getJournal', { brief: true })).flatMap(({ endpoint }) => endpoint ?? []),
    paths: [...paths],
    messages: [...messages],
  })
}
