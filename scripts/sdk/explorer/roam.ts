import type { Step } from '~workbench/protocol/scenario/schema'
import { isCommitted } from '../rules/saves'
import { echo } from './echo'
import { finishForm, signInAgain } from './forms'
import type { Known, Opening } from './memory'
import { isField, isOverlay, isSearch, type Option } from './option'
import { bestOpening } from './starts'
import { switchIfDue } from './switching'
import { readWithTrouble, workWithTrouble } from './trouble'
import { canUndo, type Walk, WalkEnded } from './walk'
import { appraise, SENDS } from './worth'

/** A short walk is quick to replay, and a fresh sandbox brings back what it has deleted. */
const WALK_STEPS = 30
/** After these, a walk ends if all that it can do is worth less than this share of what it began for. */
const [FEWEST_STEPS, DULL_SHARE] = [5, 0.45]
/** Opening a page by its address takes longer than a click, and forgets all that the portal had in memory. */
const OPENING_COST = 0.8
const LEAVING_COST = 0.6
/** Another account may not have this page, so a control that is worth this much goes before a change. */
const WORTH_STAYING = 10
const BACK: Step = { back: true }
const UPSETS: Step[] = [
  { reload: true },
  { advanceClock: 20 * 60 },
  { advanceClock: 2 * 3600 },
  { advanceClock: 86_400 },
]

/** Of the controls that do the same, and of the fields of one form, one stands for all. */
function candidatesIn({ options, course }: Walk): Option[] {
  const alike = new Map<Known, Option[]>()
  for (const option of options) {
    const standIn =
      option.submit !== undefined && isField(option) && !isSearch(option) ? (options[option.submit] ?? option) : option
    alike.set(standIn.known, [...(alike.get(standIn.known) ?? []), standIn])
  }
  return [...alike.values()].flatMap((some) => course.dice.any(freshest(some)) ?? [])
}

/** A choice that is made already would change nothing, and one that has been tried shows nothing new. */
function freshest(alike: Option[]): Option[] {
  const open = alike.filter(({ isChosen }) => !isChosen)
  const untried = open.filter(({ known, variant }) => !known.variants.get(variant))
  return [untried, open].find((some) => some.length > 0) ?? alike
}

/** For nothing, for much and for something, since a page may fail on each. */
async function search(walk: Walk, field: Option): Promise<void> {
  const { known, variant } = field
  async function type(text?: string): Promise<void> {
    const same = walk.again(field)
    if (same) await walk.work(same, { text })
  }
  if (known.variants.get(variant))
    await readWithTrouble(walk, known, () => type(walk.course.dice.any(['e', undefined])))
  else for (const text of known.tries === 0 ? ['zzzz', undefined, 're'] : ['st', 're']) await type(text)
}

async function leave(walk: Walk, { to, known }: Opening): Promise<void> {
  const link = walk.options.find(({ href }) => href === to)
  // By a link the page may still have what it read before, and so never be without data.
  await readWithTrouble(walk, known, (isFirstFailure) =>
    link && !isFirstFailure ? walk.work(walk.again(link) ?? link) : walk.take({ goto: to }, known),
  )
}

async function use(walk: Walk, option: Option): Promise<void> {
  const { submit, index, role, name, isInRow, area } = option
  if (isSearch(option)) return search(walk, option)
  if (submit !== undefined && (submit === index || isField(option))) return finishForm(walk, option)
  // A button such as 'Save draft' or 'Submit all' sends a form that has a button of its own.
  const fields = walk.options.filter((some) => some.area === area && some.submit !== undefined && isField(some))
  const field = fields.find((some) => !isSearch(some) && (submit === undefined || some.submit === submit))
  if (field && role === 'button' && SENDS.test(name)) return finishForm(walk, field, option)
  await workWithTrouble(walk, option)
  const otherRow = walk.course.dice.any(walk.alike(option).filter((other) => other.name !== name))
  if (role === 'checkbox' && isInRow && otherRow && walk.course.dice.chance(0.5)) await walk.work(otherRow)
}

async function move(walk: Walk, home: Opening | undefined, dullBelow: number): Promise<void> {
  const { dice, memory } = walk.course
  const worthOf = appraise(memory)
  const { user } = walk.visit.referee.sight
  const isInPopup = walk.options.some(({ area }) => area === 'popup')
  const isInDialog = walk.options.some(({ area }) => area === 'dialog')
  const options = candidatesIn(walk).filter(({ area }) => !isInPopup || area === 'popup')
  const links = options.flatMap(({ href, known }) => (href ? { as: user, to: href, known, odds: 1 } : []))
  const byAddress = (home ? [home] : memory.openingsFor(user)).map((some) => ({
    ...some,
    odds: some.odds * OPENING_COST,
  }))
  const elsewhere = [...links, ...(isInPopup ? [] : byAddress)].filter(({ known }) => known !== walk.here)
  // All ways out count as one choice, or the page's own controls would seldom get their turn.
  const way = bestOpening(elsewhere, worthOf, dice)
  const choices = [
    ...options
      .filter(({ href }) => !href)
      .map((option) => ({
        option,
        worth: worthOf(option.known) + (isOverlay(option) && option.kind === 'click' ? 0.7 : 0.05),
      })),
    { option: undefined, worth: way ? (isInDialog ? 0.1 : LEAVING_COST) * way.worth : 0.05 },
  ]
  const mayChange = !isInPopup && !isInDialog && choices.every(({ option, worth }) => !option || worth < WORTH_STAYING)
  if (mayChange && ((await echo(walk)) || (await switchIfDue(walk)))) return
  const isDull = !isInPopup && !isInDialog && choices.every(({ worth }) => worth < dullBelow)
  if (isDull && walk.route.steps.length >= FEWEST_STEPS) throw new WalkEnded()
  const option = dice.best(choices, ({ worth }) => worth)?.option
  if (!option) return way ? leave(walk, way) : walk.take(isInPopup || !home ? { press: 'Escape' } : { goto: home.to })
  return use(walk, option)
}

/** Whether the user has just done something after which the page may be out of date. */
function isWorthAReload(walk: Walk): boolean {
  return walk.hasWritten || canUndo(walk) || walk.visit.referee.sight.told.some(({ kind }) => kind === 'success')
}

/** Takes the steps of one walk. With a `home`, that is the only page that it opens by its address. */
export async function roam(walk: Walk, home: Opening | undefined, firstWorth: number): Promise<void> {
  const { dice } = walk.course
  while (walk.route.steps.length < WALK_STEPS) {
    if (walk.route.start.as) await signInAgain(walk)
    await move(walk, home, DULL_SHARE * firstWorth)
    if (isWorthAReload(walk)) {
      // The page that the user came from may have kept what it showed before the write.
      const hasSaved = walk.visit.referee.writes.some(isCommitted)
      if (hasSaved && walk.canGoBack && dice.chance(0.2)) await walk.take(BACK)
      await walk.take({ rulesHold: true })
    } else if (dice.chance(0.03)) await walk.take(dice.any(walk.canGoBack ? [...UPSETS, BACK] : UPSETS) ?? BACK)
  }
}
