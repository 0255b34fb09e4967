import type { Step } from '~workbench/protocol/scenario/schema'
import { finishForm } from './forms'
import type { Known, Opening } from './memory'
import { bestOpening } from './starts'
import { switchAccount } from './switching'
import { readWithTrouble, workWithTrouble } from './trouble'
import { isField, isOverlay, isSearch, type Option, type Walk, WalkEnded } from './walk'
import { appraise, WORTH } from './worth'

/** A short walk is quick to replay, and a fresh sandbox brings back what it has deleted. */
const WALK_STEPS = 30
/** After these, a walk ends if all that it can do is worth less than this share of what a new one could. */
const [FEWEST_STEPS, DULL_SHARE] = [5, 0.35]
/** Opening a page by its address takes longer than a click, and forgets all that the portal had in memory. */
const OPENING_COST = 0.8
const LEAVING_COST = 0.6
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
  await (link ? workWithTrouble(walk, link) : readWithTrouble(walk, known, () => walk.take({ goto: to }, known)))
}

async function move(walk: Walk, home: Opening | undefined, dullBelow: number): Promise<void> {
  const { dice, memory } = walk.course
  const worthOf = appraise(memory)
  const { user, address } = walk.visit.referee.sight
  const isInPopup = walk.options.some(({ area }) => area === 'popup')
  const isInDialog = walk.options.some(({ area }) => area === 'dialog')
  const options = candidatesIn(walk).filter(({ area }) => !isInPopup || area === 'popup')
  const links = options.flatMap(({ href, known }) => (href ? { as: user, to: href, known, odds: 1 } : []))
  const byAddress = (home ? [home] : memory.openingsFor(user)).map((some) => ({
    ...some,
    odds: some.odds * OPENING_COST,
  }))
  const here = memory.place(user, address)
  const elsewhere = [...links, ...(isInPopup ? [] : byAddress)].filter(({ known }) => known !== here)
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
  // The other account may not have this page, so a form that has never been sent goes first.
  if (choices.every(({ option, worth }) => !option || worth < WORTH.unmetPlace) && (await switchAccount(walk))) return
  const isDull = !isInPopup && !isInDialog && choices.every(({ worth }) => worth < dullBelow)
  if (isDull && walk.route.steps.length >= FEWEST_STEPS) throw new WalkEnded()
  const option = dice.best(choices, ({ worth }) => worth)?.option
  if (!option) return way ? leave(walk, way) : walk.take(isInPopup || !home ? { press: 'Escape' } : { goto: home.to })
  if (isSearch(option)) return search(walk, option)
  const isForm = option.submit !== undefined && (option.submit === option.index || isField(option))
  return isForm ? finishForm(walk, option) : workWithTrouble(walk, option)
}

/** Whether the user has just done something after which the page may be out of date. */
function isWorthAReload({ visit, options, hasWritten }: Walk): boolean {
  const canUndo = options.some(({ name }) => name === 'Undo')
  return hasWritten || canUndo || visit.referee.sight.told.some(({ kind }) => kind === 'success')
}

/** After a sign-out, somebody else signs in at the same browser. */
async function signInAgain(walk: Walk): Promise<void> {
  const field = walk.options.find(({ hints }) => hints.includes('username'))
  if (field) await finishForm(walk, field)
}

/** Takes the steps of one walk. With a `home`, that is the only page that it opens by its address. */
export async function roam(walk: Walk, home: Opening | undefined, bestWorth: number): Promise<void> {
  const { dice } = walk.course
  while (walk.route.steps.length < WALK_STEPS) {
    if (walk.route.start.as) await signInAgain(walk)
    await move(walk, home, DULL_SHARE * bestWorth)
    if (isWorthAReload(walk)) {
      // The page that the user came from may have kept what it showed before the write.
      if (walk.hasWritten && walk.canGoBack && dice.chance(0.25)) await walk.take(BACK)
      await walk.take({ rulesHold: true })
    } else if (dice.chance(0.03)) await walk.take(dice.any(walk.canGoBack ? [...UPSETS, BACK] : UPSETS) ?? BACK)
  }
}
