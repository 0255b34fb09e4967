import { endpoints, EXTENSIONS } from '~contract'
import { extensionOf } from '~contract/extensions'
import { callOf, isShown } from './finding'
import type { Hosts } from './hosts'

/** An extension is safe only if every call that it turns on was seen to do what the portal means by it. */
export function adviseExtensions(hosts: Hosts): string[] {
  return EXTENSIONS.map((extension) => {
    const names = endpoints
      .filter((endpoint) => extensionOf(endpoint) === extension)
      .map((endpoint) => callOf(endpoint, hosts.config, extensionOf(endpoint, {}) ? undefined : extension).endpoint)
    const findings = names.map((name) => ({ name, finding: hosts.findings.get(name) }))
    const broken = findings.find(({ finding }) => finding?.verdict.startsWith('fails'))
    const unproven = findings.find(({ finding }) => !finding || !isShown(finding))
    const isOn = hosts.isTurnedOn(extension)
    if (broken) return `${extension}: not safe, so ${isOn ? 'turn' : 'leave'} it off. See ${broken.name}.`
    if (unproven) return `${extension}: not known, since ${unproven.name} was not checked.`
    return `${extension}: safe${isOn ? ', and turned on' : ' to turn on'}.`
  })
}
