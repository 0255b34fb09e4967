import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from 'undici'

// Company proxies commonly tunnel only to port 443, so plain HTTP is handed to them as it is.
const dispatcher = new EnvHttpProxyAgent({ proxyTunnel: false })

/** Unlike Node's own fetch, it follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
export const proxiedFetch = (url: string, init: RequestInit): Promise<Response> => fetch(url, { ...init, dispatcher })
