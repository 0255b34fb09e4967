import { portalConfig } from '~contract/config'
import type { Endpoint, FullReplyOf, RequestOf } from '~contract/endpoint'
import { endpointUrl } from '~contract/url'
import type { SandboxClient } from '~workbench/protocol/client'

export const CLIENT = 'client@pension.example'
export const ADMIN = 'admin@assetmanager.example'

export interface Caller {
  headers: Record<string, string>
  /** Throws unless the reply is a good one. */
  call: <E extends Endpoint>(endpoint: E, request: RequestOf<E>) => Promise<FullReplyOf<E>>
}

export async function signIn(sandbox: SandboxClient, email: string): Promise<Caller> {
  const config = portalConfig.parse(sandbox.config)
  const headers = { Authorization: (await sandbox.tokens(email)).idToken, 'Content-Type': 'application/json' }
  return {
    headers,
    async call<E extends Endpoint>(endpoint: E, request: RequestOf<E>) {
      const body = 'body' in request ? JSON.stringify(request.body) : undefined
      const url = endpointUrl(config, endpoint, request) ?? ''
      const response = await fetch(url, { method: endpoint.method, headers, body })
      if (!response.ok) throw new Error(`${endpoint.name} answered ${response.status}: ${await response.text()}`)
      return endpoint.reply.parse(await response.json()) as FullReplyOf<E>
    },
  }
}
