import type { ReactNode } from 'react'

const LINES = Array.from({ length: 26 }, (_, line) => ({
  path: `M-20 ${760 + line * 7}C220 ${640 + line * 16} 380 ${900 - line * 5} 560 ${640 + line * 3}S760 ${250 + line * 17} 920 ${130 + line * 20}`,
  opacity: 0.42 - line * 0.014,
}))

/** Decoration: a fan of rising lines, like the engraving on a share certificate. */
export function Contours({ className }: { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 900 900" preserveAspectRatio="xMaxYMax slice" fill="none" aria-hidden>
      {LINES.map(({ path, opacity }) => (
        <path key={path} d={path} stroke="currentColor" opacity={opacity} />
      ))}
    </svg>
  )
}
