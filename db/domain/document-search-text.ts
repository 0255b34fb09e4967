import { foldText } from '~shared/text'

/** Starts with the title, so that it also serves to sort by title. */
export function documentSearchText(title: string, fileName?: string | null): string {
  return foldText(`${title} ${fileName ?? ''}`)
}
