// The Fetch standard's CORS checks, as a browser makes them for a request without cookies.
import type { Response } from 'undici'

export interface BrowserRequest {
  url: string
  method: string
  /** None of them is one that a browser sends without asking. */
  headers: Record<string, string>
}

const headerNames = ({ headers }: BrowserRequest): string[] =>
  Object.keys(headers)
    .map((name) => name.toLowerCase())
    .sort()

export function preflightOf(request: BrowserRequest): BrowserRequest {
  const headers = {
    'Access-Control-Request-Method': request.method,
    'Access-Control-Request-Headers': headerNames(request).join(','),
  }
  return { url: request.url, method: 'OPTIONS', headers }
}

/** Why a page at this origin may not read the reply, if so. */
export function originProblem({ headers }: Response, origin: string): string | undefined {
  const allowed = headers.get('Access-Control-Allow-Origin')
  if (allowed === null) return `has no Access-Control-Allow-Origin for ${origin}`
  return allowed === '*' || allowed === origin ? undefined : `allows the origin ${allowed}, not ${origin}`
}

/** Why a browser would not send the request after this answer to its preflight, if so. */
export function preflightProblem(request: BrowserRequest, answer: Response, origin: string): string | undefined {
  if (!answer.ok) return `is answered with ${answer.status}`
  const listed = (header: string): string[] => (answer.headers.get(header) ?? '').split(',').map((item) => item.trim())
  const methods = ['GET', 'POST', ...listed('Access-Control-Allow-Methods')]
  const allowed = listed('Access-Control-Allow-Headers').map((name) => name.toLowerCase())
  // The standard leaves Authorization out of the wildcard.
  const lacking = headerNames(request).filter(
    (name) => !allowed.includes(name) && (name === 'authorization' || !allowed.includes('*')),
  )
  const allowsMethod = methods.includes(request.method) || methods.includes('*')
  return (
    originProblem(answer, origin) ??
    (allowsMethod ? undefined : `lacks ${request.method} in Access-Control-Allow-Methods`) ??
    (lacking.length > 0 ? `lacks ${lacking.join(' and ')} in Access-Control-Allow-Headers` : undefined)
  )
}
