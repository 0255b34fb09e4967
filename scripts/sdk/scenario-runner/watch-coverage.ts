import type { Page } from '@playwright/test'
import { recogniser } from '~workbench/tools/har/recognise'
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
export async function watchCoverage(page: Page): Promise<() => Met> {
  const [endpoints, paths, messages] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const recognise = recogniser()
  page.on('request', (request) => {
    const call = request.resourceType() === 'fetch' && recognise(request.method(), new URL(request.url()))
    if (call) endpoints.add(call.endpoint.name)
  })
  page.on('framenavigated', (frame) => frame === page.mainFrame() && paths.add(new URL(frame.url()).pathname))
  await page.exposeFunction('reportMessage', (text: string) => messagesIn(text).forEach((found) => messages.add(found)))
  await page.addInitScript(reportMessages, MESSAGES)
  return () => ({
    endpoints: [...endpoints],
    paths: [...paths],
    messages: [...messages],
  })
}
