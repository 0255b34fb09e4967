import type { Step } from '~workbench/protocol/scenario/schema'
import { finishForm, isField } from './forms'
import type { Known } from './memory'
import type { Opening } from './starts'
import { workWithTrouble } from './trouble'
import type { Option, Walk } from './walk'

/** A short walk is quick to replay, and a fresh sandbox brings back what it has deleted. */
const WALK_STEPS = 30
/** Opening a page by its address takes longer than a click, and forgets all that the portal had in memory. */
const OPENING_COST = 0.6
const UPSETS: Step[] = [{ reload: true }, { advanceClock: 20 * 60 }, { advanceClock: 2 * 3600 }, { advanceClock: 86_400 }]

/** Of the controls that do the same, and of the fields of one form, one stands for all. */
function candidatesIn({ options, course }: Walk): Option[] {
  const alike = new Map<Known, Option[]>()
  for (const option of options) {
    const standIn = option.submit !== undefined && isField(option) ? (options[option.submit] ?? option) : option
    alike.set(standIn.known, [...(alike.get(standIn.known) ?? []), standIn])
  }
  return [...alike.values()].flatMap((some) => course.dice.any(some) ?? [])
}

async function move(walk: Walk, openings: Opening[]): Promise<void> {
  const { dice, memory } = walk.course
  const worthOf = memory.appraise()
  const isInPopup = walk.options.some(({ area }) => area === 'popup')
  const opening = dice.best(openings, ({ known, odds }) => odds * worthOf(known))
  const choices = [
    ...candidatesIn(walk)
      .filter(({ area }) => !isInPopup || area === 'popup')
      .map((option) => ({ option, worth: worthOf(option.known) + (option.area === 'page' || option.area === 'shell' ? 0.02 : 1) })),
    { option: undefined, worth: opening && !isInPopup ? OPENING_COST * opening.odds * worthOf(opening.known) : 0.01 },
  ]
  const option = dice.best(choices, ({ worth }) => worth)?.option
  if (!option) return walk.take(opening ? { goto: opening.to } : { press: 'Escape' }, opening?.known)
  const isForm = option.submit !== undefined && (option.submit === option.index || isField(option))
  return isForm ? finishForm(walk, option) : workWithTrouble(walk, option)
}

/** Whether the user has just done something after which the page may be out of date. */
function isWorthAReload(walk: Walk, headerBefore: string): boolean {
  const { header, told } = walk.visit.referee.sight
  const hasSwitched = header !== headerBefore && walk.route.steps.slice(-1).some((step) => 'click' in step)
  return walk.hasWritten || told.some(({ kind }) => kind !== 'failure') || (hasSwitched && walk.course.dice.chance(0.4))
}

/** Takes the steps of one walk. `openings` are the pages that it may open by their addresses. */
export async function roam(walk: Walk, openings: Opening[]): Promise<void> {
  const { dice } = walk.course
  while (walk.route.steps.length < WALK_STEPS) {
    const { header } = walk.visit.referee.sight
    await move(walk, openings)
    if (isWorthAReload(walk, header)) {
      // The page that the user came from may have kept what it showed before the write.
      if (walk.hasWritten && walk.canGoBack && dice.chance(0.25)) await walk.take({ back: true })
      await walk.take({ rulesHold: true })
    } else if (dice.chance(0.03)) await walk.take((walk.canGoBack && dice.chance(0.5) ? undefined : dice.any(UPSETS)) ?? { back: true })
  }
}
