import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { BarList } from './BarList'

function drawn(values, props) {
  const items = values.map((value) => ({ label: String(value), value }))
  const box = document.createElement('div')
  box.innerHTML = renderToStaticMarkup(<BarList items={items} format={(value) => value.toFixed(1)} {...props} />)
  const bars = [...box.querySelectorAll('li [style]')].map(({ style }) =>
    [style.marginLeft, style.width].map((length) => Math.round(parseFloat(length))),
  )
  return { bars, axis: [...box.querySelectorAll('[aria-hidden] span')].map(({ textContent }) => textContent) }
}

test('a weight fills its part of the track', () => {
  expect(drawn([0.344], { max: 1 })).toEqual({ bars: [[0, 34]], axis: [] })
})

test('ratios run either way from their baseline, along an axis', () => {
  expect(drawn([0.85, 1.12, 1.31], { baseline: 1 })).toEqual({
    bars: [
      [8, 25],
      [33, 20],
      [33, 52],
    ],
    axis: ['0.8', '1.0', '1.4'],
  })
})
