import type { Account } from '~db/schema/people'
import { PERSONA_PASSWORD } from '~seeds/personas'
import type { Control } from '~workbench/protocol/observer'
import { MAIL_CODE } from '~workbench/protocol/scenario/locator'
import type { Dice } from './dice'
import { kindOf } from './places'
import type { Visit } from './stage'

const [CLIENT, OUTSIDER] = ['client@pension.example', 'outsider@fondo.example']
const REGIONAL_ADMIN = 'admin.nl@assetmanager.example'
const AWKWARD = ['Zoë & <b>Co</b>', "O'Neil's 50% (draft)", '=1+1']

async function fileName({ hints }: Control, { referee }: Visit, serial: number): Promise<string> {
  const { main, dialog, address } = referee.sight
  const typed = await referee.sight.page
    .getByRole('combobox')
    .evaluateAll((all) => all.map((one) => (one as HTMLInputElement).value))
  // A document for one account has to name it. The last one on screen is the nearest to the form.
  const words = [address, main, dialog, ...typed].join(' ')
  const place = ({ id, name, mandateCode }: Account): number =>
    Math.max(...[id, name, mandateCode].map((mark) => words.lastIndexOf(mark)))
  const [account] = referee.ownAccount.accounts.filter((some) => place(some) >= 0).sort((a, b) => place(b) - place(a))
  const isImage = hints.includes('png') && !hints.includes('pdf')
  return `${account ? `${account.mandateCode} ` : ''}Paper ${serial}.${isImage ? 'png' : 'pdf'}`
}

/** Somebody who has the same pages as the user before, and must see little of what that one saw. */
function successorOf(user: string | undefined): string {
  if (kindOf(user) === 'staff' && user !== REGIONAL_ADMIN) return REGIONAL_ADMIN
  return user && user !== OUTSIDER ? OUTSIDER : CLIENT
}

/** What a user might enter. `serial` makes it differ from all that went before. */
export async function valueFor(control: Control, visit: Visit, dice: Dice, serial: number): Promise<string> {
  const { kind, name, hints, submit } = control
  const { user, main } = visit.referee.sight
  const isA = (form: RegExp): boolean => form.test(`${name} ${hints}`)
  if (kind === 'click') return ''
  if (kind === 'file') return fileName(control, visit, serial)
  // Outside a form, a date chooses what to look at.
  if (kind === 'date' && submit === undefined) return dice.any(['{today-45}', '{today-4000}', '{today+7}']) ?? ''
  if (kind === 'date') return isA(/expir|end|until|\bto\b/i) ? '{today+90}' : dice.chance(0.8) ? '{today}' : '{today+7}'
  const dictated = /^Type (.+) to /.exec(name)?.[1]
  if (dictated) return dictated
  if (isA(/new-password/)) return 'Explorer-2-pass!'
  if (isA(/password/)) return PERSONA_PASSWORD
  if (isA(/one-time-code/))
    return (await visit.sandbox.mail()).some(({ text }) => MAIL_CODE.test(text)) ? '{mailCode}' : '123456'
  if (isA(/search/i)) return dice.any(main.match(/\b\p{L}{4}/gu) ?? []) ?? 'a'
  if (isA(/username/)) return successorOf(user)
  if (isA(/email/)) return user ?? CLIENT
  if (isA(/\burl\b|link/i)) return `https://videos.example/${serial}`
  if (isA(/numeric|decimal|number/)) return String(serial)
  if (isA(/\b(code|id)\b/i)) return `EX${serial}`
  return `${dice.chance(0.15) ? dice.any(AWKWARD) : 'Note'} ${serial}`
}
