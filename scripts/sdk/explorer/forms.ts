import { isField, isSearch, type Option } from './option'
import { workWithTrouble } from './trouble'
import type { Walk } from './walk'

const MAX_SUBMISSIONS = 8
const MAX_REFUSALS = 3
const MOST_FIELDS = 12

const idOf = ({ group, kind, name, opensList, likeness }: Option): string =>
  group ?? (opensList ? likeness : `${kind} ${name}`)

async function enter(walk: Walk, field: Option): Promise<void> {
  const { dice } = walk.course
  // Another choice of its group may be taken in its place.
  field.known.family.isTried = true
  const choices = field.group ? walk.options.filter(({ group }) => group === field.group) : [field]
  await workWithTrouble(walk, dice.any(choices.filter(({ isChosen }) => !isChosen)) ?? field)
  if (!field.opensList) return
  const choice = dice.any(walk.options.filter(({ area, role }) => area === 'popup' && role === 'option'))
  await (choice ? walk.work(choice) : walk.take({ press: 'Escape' }))
}

/** The fields and the button of the form that is in front. A wizard's next step has another button in the same form. */
function formIn(walk: Walk, like: Option): { fields: Option[]; submit: Option | undefined } {
  const inForms = walk.options.filter(({ submit }) => submit !== undefined)
  const anchor = inForms.find(({ known }) => known.home === like.known.home) ?? inForms.at(-1)
  const own = inForms.filter(({ submit }) => submit === anchor?.submit)
  return {
    fields: own.filter((option) => isField(option) && !isSearch(option)),
    submit: own.find(({ index, submit }) => index === submit),
  }
}

interface Filling {
  /** A control of the form. */
  anchor: Option
  entered: Set<string>
  /** The form has not taken its input, so it needs all that is empty. */
  isRefused: boolean
  skipsFiles: boolean
}

function isNeeded(field: Option, { entered, isRefused, skipsFiles }: Filling): boolean {
  if (field.isInvalid) return true
  if (field.kind === 'file' && (isRefused || skipsFiles)) return isRefused
  if (field.isSet || (['checkbox', 'switch'].includes(field.role) && !field.group)) return false
  return isRefused || (!entered.has(idOf(field)) && !/optional/i.test(field.name))
}

/** Enters what is needed, and one field that has never been tried. Resolves to whether it entered anything. */
async function fill(walk: Walk, filling: Filling, mustChange: boolean): Promise<boolean> {
  const { dice } = walk.course
  const done = new Set<string>()
  const open = (): Option[] => formIn(walk, filling.anchor).fields.filter((field) => !done.has(idOf(field)))
  // A file last, since its name may have to fit the rest.
  const needed = (): Option | undefined =>
    open()
      .filter((field) => isNeeded(field, filling))
      .sort((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file'))[0]
  const untried = open().filter((field) => !field.known.family.isTried && !isNeeded(field, filling))
  // A text is sure to change something, while a list may have nothing left to choose.
  const change = (): Option | undefined =>
    dice.best(open(), ({ kind, opensList }) => (kind === 'text' && !opensList ? 1.5 : 1))
  const first = (filling.isRefused ? undefined : dice.any(untried)) ?? needed() ?? (mustChange ? change() : undefined)
  for (let field = first; field && done.size < MOST_FIELDS; field = needed()) {
    done.add(idOf(field))
    filling.entered.add(idOf(field))
    await enter(walk, field)
  }
  return done.size > 0
}

/** A wizard's later steps are only passed through, so nothing else would try a search in one. */
async function trySearch(walk: Walk): Promise<void> {
  const field = walk.options.find((some) => some.submit !== undefined && isSearch(some) && !some.known.family.isTried)
  for (const text of field ? ['zzzz', ''] : []) {
    const same = field && walk.again(field)
    if (same) await walk.work(same, { text })
  }
}

/**
 * Fills what is empty or marked as wrong, and sends it, through every step of a wizard and the questions after it.
 * `sender` is pressed in place of the form's own button.
 */
export async function finishForm(walk: Walk, first: Option, sender?: Option): Promise<void> {
  const { dice } = walk.course
  const { worked } = walk
  const address = (): string => walk.visit.referee.sight.address
  const [startedAt, entered] = [address(), new Set<string>()]
  // The form may have its file already, or need none.
  const skipsFiles = !sender && first.kind !== 'file' && dice.chance(0.3)
  const isTouched = worked && isField(worked) && !isSearch(worked) && worked.submit !== undefined
  const mayStayAsItIs = isTouched || (skipsFiles && dice.chance(0.5))
  let [anchor, refusals] = [first, 0]
  // It may be a field that the form does not need, which would else stay untried for ever.
  if (isField(first)) first.known.tries++
  for (let round = 0; round < MAX_SUBMISSIONS && refusals < MAX_REFUSALS; round++) {
    await trySearch(walk)
    const filling = { anchor, entered, isRefused: refusals > 0, skipsFiles: skipsFiles && round === 0 }
    const hasEntered = await fill(walk, filling, round === 0 && !mayStayAsItIs)
    const submit = (sender && walk.again(sender)) ?? formIn(walk, anchor).submit
    if (!submit || (refusals > 0 && !hasEntered)) return
    const { hasWritten } = walk
    walk.hasWritten = false
    await workWithTrouble(walk, submit)
    const isSent = walk.hasWritten || walk.visit.referee.sight.told.some(({ kind }) => kind === 'success')
    walk.hasWritten ||= hasWritten
    const isAsked = walk.options.some(({ area }) => area === 'dialog')
    if (isSent || address() !== startedAt || (first.area === 'dialog' && !isAsked)) return
    refusals = walk.again(submit) ? refusals + 1 : 0
    if (!sender) anchor = submit
  }
}

/** After a sign-out, somebody else signs in at the same browser. */
export async function signInAgain(walk: Walk): Promise<void> {
  const field = walk.options.find(({ hints }) => hints.includes('username'))
  if (field) await finishForm(walk, field)
}
