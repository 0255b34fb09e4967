import { workWithTrouble } from './trouble'
import { isField, isSearch, type Option, type Walk } from './walk'

const MAX_SUBMISSIONS = 8
const MAX_REFUSALS = 3

const idOf = ({ group, kind, name, opensList, likeness }: Option): string =>
  group ?? (opensList ? likeness : `${kind} ${name}`)

async function enter(walk: Walk, field: Option): Promise<void> {
  const { dice } = walk.course
  const choices = field.group ? walk.options.filter(({ group }) => group === field.group) : [field]
  await workWithTrouble(walk, dice.any(choices.filter(({ isChosen }) => !isChosen)) ?? field)
  if (!field.opensList) return
  const choice = dice.any(walk.options.filter(({ area, role }) => area === 'popup' && role === 'option'))
  await (choice ? walk.work(choice) : walk.take({ press: 'Escape' }))
}

/** The fields and the button of the form that is in front. A wizard's next step has another button in the same form. */
function formIn(walk: Walk, like: Option): { fields: Option[]; submit: Option | undefined } {
  const inForms = walk.options.filter(({ submit }) => submit !== undefined)
  const anchor = inForms.find(({ known }) => known === like.known) ?? inForms.at(-1)
  const own = inForms.filter(({ submit }) => submit === anchor?.submit)
  return {
    fields: own.filter((option) => isField(option) && !isSearch(option)),
    submit: own.find(({ index, submit }) => index === submit),
  }
}

/** Fills what is empty or marked as wrong, and sends it, through every step of a wizard and the questions after it. */
export async function finishForm(walk: Walk, first: Option): Promise<void> {
  const { dice } = walk.course
  const address = (): string => walk.visit.referee.sight.address
  const [startedAt, entered] = [address(), new Set<string>()]
  let [anchor, refusals] = [first, 0]
  // It may be a field that the form does not need, which would else stay untried for ever.
  if (isField(first)) first.known.tries++
  for (let round = 0; round < MAX_SUBMISSIONS && refusals < MAX_REFUSALS; round++) {
    const mended = new Set<string>()
    const isWanted = (field: Option): boolean => {
      if (mended.has(idOf(field))) return false
      if (field.isInvalid || (refusals > 0 && field.kind === 'file')) return true
      if (field.isSet || (['checkbox', 'switch'].includes(field.role) && !field.group)) return false
      return refusals > 0 || (!entered.has(idOf(field)) && !/optional/i.test(field.name))
    }
    // A file last, since its name may have to fit the rest.
    const next = (): Option | undefined =>
      formIn(walk, anchor)
        .fields.filter(isWanted)
        .sort((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file'))[0]
    const isUntouched = round === 0 && !(walk.worked && isField(walk.worked) && walk.worked.submit !== undefined)
    // A text is sure to change something, while a list may have nothing left to choose.
    const { fields } = formIn(walk, anchor)
    const change =
      isUntouched && !next()
        ? dice.best(fields, (field) => (field.kind === 'text' && !field.opensList ? 1.5 : 1))
        : undefined
    for (let field = change ?? next(); field && mended.size < 12; field = next()) {
      mended.add(idOf(field))
      entered.add(idOf(field))
      await enter(walk, field)
    }

    const { submit } = formIn(walk, anchor)
    if (!submit || (refusals > 0 && mended.size === 0)) return
    const { hasWritten } = walk
    walk.hasWritten = false
    await workWithTrouble(walk, submit)
    const isSent = walk.hasWritten || walk.visit.referee.sight.told.some(({ kind }) => kind === 'success')
    walk.hasWritten ||= hasWritten
    const isAsked = walk.options.some(({ area }) => area === 'dialog')
    if (isSent || address() !== startedAt || (first.area === 'dialog' && !isAsked)) return
    refusals = walk.again(submit) ? refusals + 1 : 0
    anchor = submit
  }
}
