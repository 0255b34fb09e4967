import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, it, onTestFinished } from 'vitest'
import { waitFor } from '~portal/testing/pages'
import { startTranslator } from '~portal/testing/translator'

// prettier-ignore
it.each([
  ['a changed text', <p>Page {1} of {3}</p>, <p>Page {2} of {3}</p>, 'Page 2 of 3'],
  ['a removed text', <p>{'Busy. '}<b>Wait</b></p>, <p>{null}<b>Wait</b></p>, 'Wait'],
  ['an element before a text', <p>{null}Send{'!'}</p>, <p>{<i>Now: </i>}Send{'!'}</p>, 'Now: Send!'],
  ['an element after a text', <p>{1} file{null}</p>, <p>{2} file{<i>s</i>}</p>, '2 files'],
  ['a lone text for several', <p>{1} of {2}</p>, <p>Done</p>, 'Done'],
  ['several texts for a lone one', <p>Done</p>, <p>{1} of {2}</p>, '1 of 2'],
])('a translated page shows %s', async (_, first, second, text) => {
  const place = document.body.appendChild(document.createElement('div'))
  const root = createRoot(place)
  flushSync(() => root.render(first))
  const before = place.textContent
  const translator = startTranslator()
  onTestFinished(() => {
    translator.stop()
    root.unmount()
    place.remove()
  })
  for (const [element, shown] of [[second, text], [first, before]]) {
    await waitFor(() => expect(place.querySelector('font')).not.toBeNull())
    flushSync(() => root.render(element))
    expect(place.textContent).toBe(shown)
  }
})
