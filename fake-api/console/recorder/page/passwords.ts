import { PASSWORD_RULES } from '~shared/password-policy'
import { PERSONA_PASSWORD } from '~seeds/personas'
import { TEMPORARY_PASSWORD } from '~workbench/protocol/scenario/locator'

const SALT_KEY = 'workbench-recorder-salt'
/** For each rule of the policy after the first, characters that meet that rule alone. */
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789', '!#%&+-=?']
const [LONG, SHORT] = [12, 6]

/** A field stays one while its eye shows what was typed. */
export const isPasswordField = (field: Element): boolean =>
  field.matches('[type="password"], [autocomplete$="password"]')

/** FNV-1a. The salt never leaves the browser, so nobody can try passwords against a stand-in. */
function scrambled(text: string): number {
  const salt = (localStorage[SALT_KEY] ??= crypto.getRandomValues(new Uint32Array(4)).join()) as string
  return [...(salt + text)].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261)
}

/**
 * Any password but the personas' gives way to a stand-in that the portal treats alike: it breaks the same rules of
 * the policy, and is the same again only for the same password.
 */
export function recordablePassword(password: string): string {
  if (!password || password === PERSONA_PASSWORD) return password
  if (TEMPORARY_PASSWORD.test(password)) return '{mailPassword}'
  const [isLong, ...has] = PASSWORD_RULES.map(({ pattern }) => pattern.test(password))
  const alphabets = ALPHABETS.filter((_alphabet, index) => has[index])
  return Array.from({ length: isLong ? LONG : SHORT }, (_, position) => {
    const alphabet = alphabets[position % alphabets.length] ?? 'äöü'
    return alphabet[(scrambled(`${position} ${password}`) >>> 8) % alphabet.length]
  }).join('')
}
