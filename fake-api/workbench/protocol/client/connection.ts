import { CONTROL_PREFIX } from '../schemas'

/** The workbench answered, and said no. */
export class ControlError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

export function query(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined)
  return new URLSearchParams(
    given.flatMap(([name, value]) => [value].flat().map((item) => [name, String(item)])),
  ).toString()
}

/** Any of the console's addresses will do, with or without its scheme. */
function consoleAddress(text: string): URL {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`
  if (!URL.canParse(address)) throw new Error(`'${text}' is not an address such as http://127.0.0.1:4010.`)
  return new URL(address)
}

/** Sends requests to a workbench's control API, and turns its refusals into errors. */
export class Connection {
  readonly apiUrl: string
  readonly token: string | undefined

  constructor(address: string, token?: string) {
    this.apiUrl = consoleAddress(address).origin
    this.token = token?.trim() || undefined
  }

  async request(method: string, path: string, body?: unknown): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof FormData)
    const response = await fetch(`${this.apiUrl}${CONTROL_PREFIX}${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
      },
    }).catch((cause: unknown) => {
      throw new Error(`No workbench answers at ${this.apiUrl}. Check that it is running.`, { cause })
    })
    if (response.headers.get('Content-Type')?.startsWith('text/html'))
      throw new Error(`${this.apiUrl} is not the address of a workbench's console.`)
    if (!response.ok) throw new ControlError(response.status, ((await response.json()) as { message: string }).message)
    return response
  }

  async send<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return (await (await this.request(method, path, body)).json()) as Reply
  }
}
