import { createContext, use } from 'react'
import useSWR, { mutate, type SWRResponse } from 'swr'
import { type Action, useAction } from '~portal/lib/use-action'
import { ControlClient, type SandboxClient } from '~workbench/protocol/client'
import type { Arguments } from '~workbench/protocol/client/operations-client'
import type { InputOf, ReplyOf } from '~workbench/protocol/operation'
import type { SandboxOperations, WorkbenchOperations } from '~workbench/protocol/operations'
import type { SandboxState } from '~workbench/protocol/schemas'

const TOKEN_KEY = 'workbench-token'
const LIVE_MS = 1000

export const control = new ControlClient(location.origin, localStorage.getItem(TOKEN_KEY) ?? undefined)

export async function adoptToken(token: string): Promise<void> {
  await new ControlClient(location.origin, token).operations.call('listPersonas')
  localStorage.setItem(TOKEN_KEY, token)
  location.reload()
}

export const SANDBOXES_KEY = ['listSandboxes']

/** A `live` one is read again every second, also after a failure. */
function useRead<Data>(key: unknown[], read: () => Promise<Data>, live: boolean): SWRResponse<Data, unknown> {
  return useSWR<Data, unknown>(key, read, {
    refreshInterval: live ? LIVE_MS : 0,
    dedupingInterval: LIVE_MS / 2,
    onErrorRetry: (_error, _key, _config, revalidate) => live && setTimeout(() => void revalidate(), LIVE_MS),
  })
}

/** Reads what is the same for every sandbox. */
export function useControl<Name extends keyof WorkbenchOperations>(
  name: Name,
  { live = false } = {},
): SWRResponse<ReplyOf<WorkbenchOperations[Name]>, unknown> {
  return useRead([name], () => control.operations.call(name, ...([] as Arguments<WorkbenchOperations[Name]>)), live)
}

/** Reads from the sandbox that the console shows. */
export function useSandboxRead<Name extends keyof SandboxOperations>(
  name: Name,
  { input, live = false }: { input?: InputOf<SandboxOperations[Name]>; live?: boolean } = {},
): SWRResponse<ReplyOf<SandboxOperations[Name]>, unknown> {
  const { client } = useSandbox()
  const given = [input] as Arguments<SandboxOperations[Name]>
  return useRead([...SANDBOXES_KEY, client.id, name, input], () => client.operations.call(name, ...given), live)
}

/** An action after which everything on the page is read again. */
export function useChange<Args extends unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
  onError?: (error: unknown) => unknown,
): Action<Args> {
  return useAction(async (...args: Args) => {
    await perform(...args)
    await mutate((key) => Array.isArray(key) && key[0] === SANDBOXES_KEY[0])
  }, onError)
}

export interface CurrentSandbox {
  state: SandboxState
  client: SandboxClient
  select: (id: string) => void
}

export const SandboxContext = createContext<CurrentSandbox | null>(null)

export function useSandbox(): CurrentSandbox {
  const current = use(SandboxContext)
  if (!current) throw new Error('useSandbox needs the console around it.')
  return current
}

export function sandboxName({ id, scenario }: SandboxState): string {
  return scenario ? `${id.slice(0, 7)} · ${scenario}` : id.slice(0, 7)
}

/** The tab is opened at once, because a browser allows it only during the click. */
export async function openInNewTab(findUrl: () => Promise<string>): Promise<void> {
  const tab = window.open()
  try {
    ;(tab ?? window).location.assign(await findUrl())
  } catch (error) {
    tab?.close()
    throw error
  }
}
