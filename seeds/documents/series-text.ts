export interface SampleText {
  sections: [heading: string, text: string][]
  /** The first row is the heading. */
  table: string[][]
}

const statement = (subject: string, basis: string, checks: string[]): SampleText => ({
  sections: [
    [
      'Scope',
      `This statement covers ${subject}. It is drawn up from our books at the close of the last business day of the period.`,
    ],
    ['Basis', basis],
    [
      'Queries',
      'Please tell your relationship manager of any difference with your own records within 30 days. After that, the statement counts as accepted.',
    ],
  ],
  table: [['Control', 'Frequency', 'Outcome'], ...checks.map((check) => [check, 'Monthly', 'Completed'])],
})

/** What each series says. It holds no returns, weights or amounts, which would have to agree with the portfolio pages. */
// prettier-ignore
export const SERIES_TEXT = {
  houseView: {
    sections: [
      ['Economy', 'Services keep the euro area growing while industry waits for export orders. Wage growth is easing from its peak, which gives central banks room to move in small steps and to judge each meeting on its data.'],
      ['Markets', 'Credit spreads leave little reward for weaker borrowers, so we prefer quality and shorter maturities. In equities we look for earnings that do not depend on a further fall in rates.'],
      ['What would change our mind', 'A renewed rise in energy prices, or a sharp weakening of the labour market, would make us cut risk.'],
    ],
    table: [['Asset class', 'View', 'Reason'], ['Government bonds', 'Neutral', 'Supply offsets slower inflation'], ['Investment-grade credit', 'Positive', 'Sound balance sheets'], ['High yield', 'Cautious', 'Spreads are tight'], ['Developed equities', 'Neutral', 'Earnings are priced in'], ['Emerging equities', 'Positive', 'Valuations are undemanding']],
  },
  earnings: {
    sections: [
      ['The season', 'Most companies beat estimates that had been lowered beforehand. Prices responded more to guidance than to results, and misses were punished harder than beats were rewarded.'],
      ['Margins', 'Input costs have stopped rising, but passing on wages is getting harder. The widest margins remain with a few very large companies.'],
    ],
    table: [['Sector', 'Margins', 'Guidance'], ['Technology', 'Wider', 'Raised'], ['Financials', 'Stable', 'Kept'], ['Industrials', 'Stable', 'Mixed'], ['Consumer goods', 'Narrower', 'Lowered']],
  },
  bondMarkets: {
    sections: [
      ['Government bonds', 'Heavy issuance and shrinking central bank holdings keep long yields up, while short yields follow policy. Pension funds and insurers remain the natural buyers at the long end.'],
      ['Corporate bonds', 'New issues were absorbed with little concession. Companies have refinanced early, so few face a wall of maturities.'],
    ],
    table: [['Segment', 'Supply', 'View'], ['Core government bonds', 'High', 'Neutral'], ['Covered bonds', 'Normal', 'Positive'], ['Corporate bonds', 'Normal', 'Positive'], ['Subordinated bonds', 'Low', 'Cautious']],
  },
  stewardship: {
    sections: [
      ['Voting', 'We vote at every meeting where we can. We opposed pay plans without measurable targets, and the re-election of chairs whose boards lack independence.'],
      ['Engagement', 'Each dialogue has a goal and a deadline. Where a company does not move, we vote against its directors, and in the last resort we sell.'],
    ],
    table: [['Theme', 'Goal', 'Progress'], ['Climate', 'A costed transition plan', 'On track'], ['Living wage', 'Disclosure across the supply chain', 'Slow'], ['Water', 'Targets for each site', 'On track'], ['Governance', 'An independent chair', 'Escalated']],
  },
  climate: {
    sections: [
      ['Method', "We attribute a company's emissions and energy use to its investors in proportion to their share of its enterprise value. Reported data comes first; estimates are marked as such, and missing data is never counted as zero."],
      ['Reading the results', 'A footprint can fall because companies emit less, because holdings change, or merely because prices rise. We separate these effects before we call a change progress.'],
    ],
    table: [['Measure', 'Covers', 'Source'], ['Scope 1', 'Own operations', 'Company reports'], ['Scope 2', 'Purchased energy', 'Company reports'], ['Scope 3', 'The value chain', 'Largely estimated']],
  },
  execution: {
    sections: [
      ['Our duty', 'We take all sufficient steps to obtain the best result for clients. Price and cost usually weigh most; for large or illiquid orders, certainty of execution and market impact can weigh more.'],
      ['Allocation', 'Orders for several clients may be combined. They are then allocated in proportion, at the average price.'],
      ['Review', 'A committee reviews brokers and venues every quarter, and this policy every year.'],
    ],
    table: [['Instrument', 'Usual method', 'First factor'], ['Equities', 'Broker algorithms', 'Price'], ['Bonds', 'Competing quotes', 'Price'], ['Swaps', 'Competing quotes, cleared', 'Total cost'], ['Currencies', 'Multi-dealer platform', 'Price']],
  },
  report: {
    sections: [
      ['Management of the portfolio', 'We managed the portfolio towards the strategic mix in your investment guidelines. Cash flows were used first to rebalance, which keeps dealing costs down.'],
      ['Risk', 'Interest rate, currency, counterparty and liquidity risks were measured daily. Our risk department reviews them independently of the portfolio managers.'],
      ['Outlook', 'We expect modest growth and uneven progress on inflation, and see no reason to depart from the long-term strategy.'],
    ],
    table: [['Subject', 'Basis', 'Figures in the portal'], ['Return', 'Time-weighted, gross and net', 'Performance'], ['Allocation', 'Trade date', 'Asset mix'], ['Change in value', 'Market value', 'Statement of changes'], ['Dealing', 'Including costs', 'Transactions']],
  },
  fee: {
    sections: [
      ['The fee', 'The management fee accrues monthly on the value of the portfolio, at the rate in your agreement. The amounts for this quarter stand under fees in your statement of changes.'],
      ['Payment', 'The fee is collected from your custody account, so you need not make a transfer. We never announce new bank details by e-mail.'],
    ],
    table: [['Service', 'Basis', 'Settlement'], ['Portfolio management', 'Value of the portfolio', 'Custody account'], ['Reporting', 'Included', 'None'], ['Voting and engagement', 'Included', 'None']],
  },
  compliance: {
    sections: [
      ['Confirmation', 'Every order was tested against your investment guidelines before it was placed, and the portfolio was tested again at the end of each business day.'],
      ['Breaches', 'A breach that is caused by market movements is reported to you and corrected within the period that the guidelines allow. The asset mix in the portal shows each class against its bandwidth.'],
    ],
    table: [['Guideline', 'Tested', 'By'], ['Bandwidths', 'Daily', 'Risk management'], ['Issuer limits', 'Before each order', 'Compliance'], ['Minimum ratings', 'Daily', 'Compliance'], ['Exclusion list', 'Before each order', 'Compliance']],
  },
  holdings: statement('the securities and cash in your portfolio', 'Listed securities are valued at closing prices, and bonds include accrued interest. The asset mix in the portal lists each position.', ['Positions against the custodian', 'Prices against a second source', 'Corporate actions', 'Accrued income']),
  cash: statement('the cash accounts of your portfolio', 'Balances are by value date, in the currency of each account.', ['Balances against the custodian', 'Unsettled trades', 'Interest received']),
  derivatives: statement('the derivatives in your portfolio', 'Swaps are discounted on the overnight curve of their collateral currency, and forwards are valued at closing rates.', ['Terms against confirmations', 'Values against counterparties', 'Curves against a second source']),
  collateral: statement('the collateral that you have posted and received', 'Collateral is valued after the haircuts in each credit support annex.', ['Exposure against counterparties', 'Eligibility', 'Margin calls settled']),
  lending: statement('the lending of your securities', 'Loans are fully collateralised, and shares are recalled before a vote.', ['Loans against the lending agent', 'Collateral cover', 'Income received']),
  costs: statement('the costs of managing your portfolio', 'Management, dealing and custody costs are shown on an accrual basis.', ['Fees against the agreement', 'Dealing costs against contract notes']),
  tax: statement('the withholding tax on your dividends and interest', 'Relief is claimed at source where a treaty allows it, and otherwise reclaimed by the custodian.', ['Rates against treaties', 'Open reclaims', 'Validity of tax forms']),
} satisfies Record<string, SampleText>

export type SeriesText = keyof typeof SERIES_TEXT
