import PdfDocument from 'pdfkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { renderSample } from './render'

test("a PDF's table shows each figure whole", async () => {
  // PDFKit draws each line of text through this.
  const drawing = vi.spyOn(PdfDocument.prototype, '_fragment')
  onTestFinished(() => drawing.mockRestore())
  const prices = Array.from({ length: 60 }, (_, index) => `EUR ${(87.13 + index * 7.31).toFixed(2)}`)
  await renderSample('Fact sheet.pdf', { title: 'Fact sheet', table: prices.map((price) => ['NAV', price]) })
  expect(drawing.mock.calls.map(([line]) => line).filter((line) => line.startsWith('EUR'))).toEqual(prices)
})
