import { CONTENT_ELEMENT_ID, type OperatorContent } from '~contract/operator-content'

let content: OperatorContent | undefined

export function operatorContent(): OperatorContent {
  const json = (): string => document.getElementById(CONTENT_ELEMENT_ID)?.textContent ?? '{"texts":{},"fonts":[]}'
  return (content ??= JSON.parse(json()) as OperatorContent)
}

export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, 'text/html').body.textContent
}
