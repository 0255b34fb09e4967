export const HOST = 'https://api.real.example/prod'

let second = 0

/** An entry as Chrome saves it. Each is `pause` seconds after the one before. */
export function entry(call, reply, { body, status = 200, headers = [], content = {}, pause = 0.01, ...rest } = {}) {
  const [method, path] = call.split(' ')
  const text = typeof reply === 'string' ? reply : JSON.stringify(reply)
  return {
    startedDateTime: new Date(Date.UTC(2024, 2, 1, 9) + (second += pause) * 1000).toISOString(),
    request: {
      method,
      url: path.startsWith('/') ? HOST + path : path,
      headers,
      postData: body && { mimeType: 'application/json', text: JSON.stringify(body) },
    },
    response: {
      status,
      headers: [],
      content: { size: text?.length ?? 0, mimeType: 'application/json', text, ...content },
      ...rest,
    },
  }
}

export const harText = (entries, pages = []) => JSON.stringify({ log: { version: '1.2', pages, entries } })
export const har = (entries, pages) => new Blob([harText(entries, pages)])

export const ACCOUNTS = '/csp-accounts-api/v1'
export const DOCUMENTS = '/csp-doc-management-api/v1'
export const DETAILS = `${ACCOUNTS}/user-details`
export const REAL = '0015g00000XyZ'

export const details = (reply, options) => entry(`GET ${DETAILS}`, reply, options)
export const list = (reply, options, query = '') =>
  entry(`POST ${DOCUMENTS}/documents${query}`, reply, { body: { clientAccountId: REAL }, ...options })
