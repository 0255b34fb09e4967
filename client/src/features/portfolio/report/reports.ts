import type { ReportWidget } from '~contract/widgets'
import { NOTHING, UNITS_NOTE } from '../wording'

export interface ReportTexts {
  /** The title of the empty state. */
  nothing: string
  /** Which book the figures are from, where there is a choice. */
  book?: string
  /** How to read the figures. */
  reading: string
}

const MIX =
  'The target is the weight in your investment policy, and the bandwidth is how far a class may drift from it. Swaps count at their market value, which can be negative.'

/** What each report says around its figures, on its page and in a board pack. */
export const REPORTS: Record<ReportWidget, ReportTexts> = {
  ASSET_MIX_IBOR: {
    nothing: NOTHING.ledger,
    book: 'Investment book',
    reading: `This is the investment book (IBOR): a trade counts from the day on which it is made. ${MIX}`,
  },
  ASSET_MIX: {
    nothing: NOTHING.ledger,
    book: 'Accounting book',
    reading: `This is the accounting book: a trade counts from the day on which it settles. ${MIX}`,
  },
  TRANSACTIONS: {
    nothing: NOTHING.ledger,
    reading: `The amount is the effect on cash: quantity times price times any exchange rate, paid for a purchase and received for a sale, less costs. For income, the price is what one unit paid. ${UNITS_NOTE}`,
  },
  IC_DEMO_DASHBOARD: {
    nothing: NOTHING.ledger,
    book: 'Investment book',
    reading:
      'This summary repeats the figures of the coverage ratio, asset mix, performance, LDI and collateral reports, at the same month-end. A point needs attention when a class is outside its bandwidth, the policy coverage ratio is below the required level, or a counterparty calls for collateral.',
  },
  PERFORMANCE: {
    nothing: NOTHING.ledger,
    reading:
      'Returns are time-weighted, so contributions and withdrawals do not affect them. Gross is after the costs of trading; net is also after the management fee. The benchmark follows the target weights of your policy, and excess return is net less benchmark. A dash means that the period is longer than the history, or too short to annualise.',
  },
  SOC_IBOR: {
    nothing: NOTHING.ledger,
    reading:
      'The opening value plus every change is the closing value, to the cent. That is also the total of the asset mix in the investment book, and the opening value of the next period. A sale moves a gain from unrealised to realised, so read those two lines together.',
  },
  ALT_CREDIT: {
    nothing: NOTHING.credit,
    reading:
      'A fund calls your commitment over time, and distributes income and repaid capital. For each unit paid in, DPI is what has come back and RVPI is the value that remains. TVPI is their sum: above 1.00 is a gain. Young funds have had less time to earn, so their multiples are lower. The value is that of this class in the asset mix.',
  },
  IMPACT_BONDS: {
    nothing: NOTHING.impact,
    reading:
      'An issuer reports the emissions that its whole bond issue avoids. Your share is the face value that you hold divided by the size of the issue. A bond without a report is left out of the total rather than counted as zero; data coverage says how much of the value the total rests on.',
  },
  COVERAGE_RATIO: {
    nothing: NOTHING.liabilities,
    reading:
      'The current ratio is the assets divided by the present value of the liabilities: at 100% they are equal. The policy ratio is the average of the last twelve month-ends, and is the one that is held against the minimum and the required level.',
  },
  LDI_TOOL: {
    nothing: NOTHING.liabilities,
    reading:
      'Liability-driven investing (LDI) makes the assets move with the liabilities. DV01 is how far a value falls when rates rise by one basis point (bp), which is 0.01%. The hedge ratio is the asset DV01 divided by the liability DV01: the lower it is, the more a fall in rates lowers the coverage ratio.',
  },
  COLLATERAL_DATA: {
    nothing: NOTHING.collateral,
    reading:
      'Exposure is what you would owe a counterparty if your swaps with it ended at the month-end; it is negative when you would be owed. Collateral is required for the part above the threshold, and a bond counts for its value less a haircut. A margin call arises once the shortfall reaches the minimum transfer. What you post remains yours, and stays in the asset mix.',
  },
}
