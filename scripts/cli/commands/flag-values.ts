import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InvalidArgumentError } from 'commander'

export function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text.trim()) || Number(text) > max)
      throw new InvalidArgumentError(`Expected a whole number from 0 to ${max}.`)
    return Number(text)
  }
}

export function notBlank(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It cannot be empty.')
  return text.trim()
}

export function existingFile(text: string): string {
  const path = resolve(text)
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InvalidArgumentError('There is no such file.')
  return path
}
