import { createRequire } from 'node:module'
import { buffer } from 'node:stream/consumers'
import PdfDocument from 'pdfkit'
import writeExcelFile from 'write-excel-file/node'
import type { SampleContent } from '~db/schema/files'
import { type SampleText, SERIES_TEXT, type SeriesText } from '../documents/series-text'

/** An issue of a series names its text, so that the database need not hold a copy for each. */
export type Sample = SampleContent & { text?: SeriesText }
type Content = SampleContent & Partial<Pick<SampleText, 'sections'>>

const NOTICE = 'Sample document for development and testing. Its names and figures are invented.'
const RISK_WARNING =
  'For professional investors only. The value of investments can fall as well as rise, and past results do not predict future returns.'
const [NAVY, TEAL, GREY, RULE, TINT] = ['#0b1f3a', '#0b6b7d', '#55627a', '#c9d1de', '#eef2f7']
const MARGIN = 56
const CELL_PADDING = 6

// The standard PDF fonts lack letters such as Ł.
const font = (name: string): string => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)

/** PDFKit's own tables set a text in exactly its measured width, where a rounding error cuts off its last word. */
function drawTable(pdf: PDFKit.PDFDocument, rows: NonNullable<Content['table']>): void {
  const tableWidth = pdf.page.width - 2 * MARGIN
  for (const [index, row] of rows.entries()) {
    const columnWidth = tableWidth / row.length
    const width = columnWidth - 2 * CELL_PADDING
    const height = Math.max(...row.map((cell) => pdf.heightOfString(String(cell), { width }))) + 2 * CELL_PADDING
    if (pdf.y + height > pdf.page.height - MARGIN) pdf.addPage()
    const top = pdf.y
    if (index === 0) pdf.rect(MARGIN, top, tableWidth, height).fill(TINT)
    pdf.rect(MARGIN, top + height, tableWidth, 0.5).fill(RULE)
    for (const [column, cell] of row.entries())
      pdf
        .fillColor(NAVY)
        .text(String(cell), MARGIN + column * columnWidth + CELL_PADDING, top + CELL_PADDING, { width })
    pdf.y = top + height
  }
  pdf.x = MARGIN
  pdf.moveDown()
}

function renderPdf({ title, subtitle, paragraphs = [], sections = [], table }: Content): Promise<Buffer> {
  const [regular, bold] = [font('DejaVuSans'), font('DejaVuSans-Bold')]
  // A fixed creation date keeps the bytes the same on every machine.
  const info = { Title: title, CreationDate: new Date(0) }
  const pdf = new PdfDocument({ size: 'A4', margin: MARGIN, font: regular, lang: 'en-GB', info })
  pdf.rect(0, 0, pdf.page.width, 48).fill(NAVY)
  pdf.rect(0, 48, pdf.page.width, 3).fill(TEAL)
  pdf.fontSize(9).fillColor('white').text('CLIENT SERVICES', MARGIN, 20, { characterSpacing: 1.5 })
  pdf.font(bold).fontSize(19).fillColor(NAVY).text(title, MARGIN, 88).font(regular)
  if (subtitle) pdf.moveDown(0.3).fontSize(12).fillColor(GREY).text(subtitle)
  pdf.moveDown(1.2).fontSize(10).fillColor(NAVY)
  for (const paragraph of paragraphs) pdf.text(paragraph, { lineGap: 3 }).moveDown()
  for (const [heading, text] of sections) {
    pdf.font(bold).fillColor(TEAL).text(heading).moveDown(0.4)
    pdf.font(regular).fillColor(NAVY).text(text, { lineGap: 3 }).moveDown()
  }
  if (table) drawTable(pdf.fontSize(9), table)
  pdf.moveDown().fontSize(7.5).fillColor(GREY).text(RISK_WARNING).moveDown(0.5).text(NOTICE).end()
  return buffer(pdf)
}

function renderWorkbook({ title, subtitle, paragraphs = [], sections = [], table = [] }: Content): Promise<Buffer> {
  const [headings = [], ...rows] = table
  const strong = (value: string | number): { value: string; fontWeight: 'bold' } => ({
    value: String(value),
    fontWeight: 'bold',
  })
  const introduction = [...(subtitle ? [subtitle] : []), ...paragraphs].map((line) => [line])
  const notes = sections.flatMap(([heading, text]) => [[strong(heading)], [text]])
  const columns = Array.from({ length: Math.max(1, headings.length) }, (_, index) => ({ width: index === 0 ? 48 : 20 }))
  return writeExcelFile(
    [[strong(title)], ...introduction, [], headings.map(strong), ...rows, [], ...notes, [], [NOTICE]],
    { columns },
  ).toBuffer()
}

export function renderSample(fileName: string, sample: Sample): Promise<Buffer> {
  const content = { ...sample, ...(sample.text && SERIES_TEXT[sample.text]) }
  return fileName.endsWith('.xlsx') ? renderWorkbook(content) : renderPdf(content)
}
