import type { ReactNode } from 'react'
import { Label, Slider, SliderOutput, SliderThumb, SliderTrack } from 'react-aria-components'
import { MAX_SHOCK_BP, SHOCK_STEP_BP } from '~contract/portfolio/funding'
import { formatNumber } from '~portal/lib/format'
import styles from './ShockSlider.module.css'

export const formatShock = (shockBp: number): string => `${formatNumber(shockBp, { signed: true })} bp`

export function ShockSlider({ value, onChange }: { value: number; onChange: (shockBp: number) => void }): ReactNode {
  return (
    <Slider
      className={styles.slider}
      minValue={-MAX_SHOCK_BP}
      maxValue={MAX_SHOCK_BP}
      step={SHOCK_STEP_BP}
      value={value}
      onChange={onChange}
    >
      <Label>Change in rates, in basis points</Label>
      <SliderOutput>{formatShock(value)}</SliderOutput>
      <SliderTrack className={styles.track}>
        <SliderThumb className={styles.thumb} />
      </SliderTrack>
      <span className={styles.end}>Rates fall</span>
      <span className={styles.end}>Rates rise</span>
    </Slider>
  )
}
