// Short ways to work a page. They go by text and label, because jsdom is slow at roles.
import { expect, vi } from 'vitest'
import { notices } from '~portal/lib/notices'
import { openPortal, settled, waitFor, within } from './pages'

/** The dialog on top, or else the page. */
export const front = () => [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1) ?? document.body

export const see = (text) => waitFor(() => expect(document.body).toHaveTextContent(text))
export const field = (label) => waitFor(() => within(front()).getAllByLabelText(label)[0])
export const errorNotices = () => notices.get().flatMap(({ kind, text }) => (kind === 'error' ? [text] : []))

const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim()

export function control(name, selector = 'button, a, label, [role=option], [role=menuitem], input[aria-label]') {
  return waitFor(() => {
    const found = [...front().querySelectorAll(selector)].find((element) =>
      typeof name === 'string' ? nameOf(element) === name : name.test(nameOf(element)),
    )
    if (!found || found.matches(':disabled, [aria-disabled=true]')) throw new Error(`Nothing to press called ${name}`)
    return found
  })
}

/** Opens a page, and returns what its user can do. */
export async function visit(sandbox, as, to) {
  const user = await openPortal(sandbox, { as, to })
  await settled()
  const hands = {
    user,
    async press(...names) {
      for (const name of names) await user.click(await control(name))
    },
    async fill(label, text) {
      await user.clear(await field(label))
      await user.paste(text)
    },
    /** Into the last drop zone. */
    async choose(name, contents = `Contents of ${name}`) {
      const input = await waitFor(() => {
        const inputs = front().querySelectorAll('input[type=file]')
        expect(inputs.length, 'drop zones').toBeGreaterThan(0)
        return inputs[inputs.length - 1]
      })
      await user.upload(input, new File([contents], name))
    },
    async upload(name) {
      await hands.choose(name)
      await waitFor(() => expect(front()).toHaveTextContent(new RegExp(`${name}\\s*Uploaded successfully`)))
    },
    /** Presses Next, and waits for the step. */
    async next(step) {
      await hands.press('Next')
      await waitFor(() => expect(document.querySelector('[aria-current=step]')).toHaveTextContent(step))
    },
  }
  return hands
}

/** Someone at another desk. Returns a way to make a call of the contract, which must succeed. */
export async function callerAs(sandbox, email) {
  const [{ config }, { idToken }] = await Promise.all([sandbox.state(), sandbox.tokens(email)])
  const send = async (method, path, body?) => {
    const headers = { Authorization: idToken, ...(body && { 'Content-Type': 'application/json' }) }
    const response = await fetch(config.apiHost + path, { method, headers, body: body && JSON.stringify(body) })
    const reply = await response.json()
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${reply.message}`)
    return reply
  }
  const call = ({ method, path }, { params = {}, query = {}, body = undefined } = {}) =>
    send(method, `${path.replace('{id}', params['id'])}?${new URLSearchParams(query)}`, body)
  call.upload = async (name, bytes = `Contents of ${name}`) => {
    const [{ url, key }] = await send('POST', '/csp-doc-management-api/v1/generate-links', { numberOfUploads: 1 })
    const headers = { 'x-amz-server-side-encryption': 'AES256', 'Content-Type': 'application/octet-stream' }
    await fetch(url, { method: 'PUT', body: bytes, headers })
    await send('POST', '/csp-doc-management-api/v1/file-status', { key })
    return { key, name }
  }
  return call
}

export async function callsTo(sandbox, name) {
  return (await sandbox.journal()).filter(({ endpoint }) => endpoint === name)
}

/** No call leaves until `meanwhile` is done, as on a line that is slower than the user, however slow the machine. */
export async function withCallsHeld(meanwhile) {
  const realFetch = globalThis.fetch
  let release
  const released = new Promise((resolve) => (release = resolve))
  // eslint-disable-next-line no-restricted-syntax -- A call meets one fault only, so a hold would spare these their own.
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation((...call) => released.then(() => realFetch(...call)))
  try {
    await meanwhile()
  } finally {
    spy.mockRestore()
    release()
  }
}
