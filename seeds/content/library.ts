import type { Tag } from './tags'

interface Piece {
  id: string
  title: string
  label: string
  summary: string
  tags: Tag[]
}

interface Insight extends Piece {
  paragraphs: string[]
  author: string
  audience?: 'institutional'
  localised?: Record<string, { title: string }>
}

export const AUTHORS = [
  { id: 'author-strategy', name: 'Investment Strategy team' },
  { id: 'author-solutions', name: 'Client Solutions team' },
  { id: 'author-responsible', name: 'Responsible Investment team' },
  // Its insight shows what a link to an unpublished entry does.
  { id: 'author-draft', name: 'Emerging Markets team', published: false },
]

// prettier-ignore
export const INSIGHTS: Insight[] = [
  { id: 'insight-hedging', label: 'Pensions', title: 'How much interest rate risk should a pension fund hedge?', author: 'author-solutions', tags: ['pensions', 'risk', 'europe'],
    localised: { 'en-NL': { title: 'Hedging interest rate risk through the Dutch pension transition' }, 'en-DE': { title: 'How much interest rate risk should a Pensionskasse hedge?' } },
    summary: 'A higher hedge steadies the coverage ratio, but asks more of collateral. We set out how to weigh the two.',
    paragraphs: ['When rates fall, the value of promised pensions rises. A hedge makes the assets rise with it, so that the coverage ratio moves less.', 'The price is liquidity. Swaps are margined daily, and a sharp rise in rates calls for cash just as bonds lose value. We suggest sizing the buffer on a shock of two percentage points.', 'A fund that nears a change of contract has a short horizon and little time to recover. For such a fund a temporary higher hedge is often worth its cost.'] },
  { id: 'insight-outlook', label: 'Outlook', title: 'The year ahead: slower growth, steadier prices', author: 'author-strategy', tags: ['outlook', 'multi-asset', 'europe', 'north-america'],
    summary: 'Our central case, the two risks that would change it, and what each means for a balanced portfolio.',
    paragraphs: ['We expect growth a little below trend and inflation close to target. In that setting high-quality bonds again earn their place as a diversifier.', 'The first risk is that wages keep inflation up. The second is that weak demand reaches the labour market. They call for opposite positions in duration, so we stay close to neutral.'] },
  { id: 'insight-green-bonds', label: 'Responsible investing', title: 'Reading a green bond impact report', author: 'author-responsible', tags: ['climate', 'fixed-income', 'europe'],
    summary: 'Avoided emissions are estimates against a baseline. Three questions show how far a figure can be trusted.',
    paragraphs: ['Ask first what the project is compared with, then whether the issuer claims only the share that it financed, and last whether anyone checked the figure.', 'A bond without a report has not avoided nothing: its impact is unknown. That is why we show data coverage beside every total.'] },
  { id: 'insight-private-credit', label: 'Alternative credit', title: 'What the illiquidity premium pays for', author: 'author-strategy', tags: ['alternative-credit', 'risk'], audience: 'institutional',
    summary: 'Private loans yield more than listed bonds. Part of that is a reward for patience, and part is simply risk.',
    paragraphs: ['Valuations of private loans move slowly, which flatters their volatility. We compare them with listed bonds of the same rating and term instead.', 'What remains after costs and expected losses is the premium. It is worth having only for an investor who will not be forced to sell.'] },
  { id: 'insight-concentration', label: 'Equities', title: 'When ten shares drive the index', author: 'author-strategy', tags: ['equities', 'north-america', 'risk'],
    summary: 'A market-weighted index is less diversified than its number of holdings suggests.',
    paragraphs: ['As the largest companies grow, an index investor holds more of them without ever deciding to.', 'Capping weights lowers that dependence but raises tracking error. The board should choose which of the two risks it would rather explain.'] },
  { id: 'insight-local-debt', label: 'Emerging markets', title: 'Local currency debt: two bets in one bond', author: 'author-draft', tags: ['emerging-markets', 'fixed-income', 'asia'],
    summary: 'The yield and the currency behave differently, and deserve separate decisions.',
    paragraphs: ['Most of the volatility of local currency debt comes from exchange rates, while most of its long-run return comes from the coupon.', 'Hedging removes much of both. We prefer to size the position for the currency risk and leave it open.'] },
  { id: 'insight-nature', label: 'Responsible investing', title: 'Mapping a portfolio’s dependence on nature', author: 'author-responsible', tags: ['biodiversity', 'stewardship'],
    summary: 'Water, soil and pollination rarely appear in accounts. A sector map shows where to start the conversation.',
    paragraphs: ['Company data on nature is thin, so we begin with sectors and sites.', 'The map does not lead to exclusions. It tells us which companies to ask about their sources of water and raw materials.'] },
  { id: 'insight-disclosure', label: 'Regulation', title: 'What Articles 6, 8 and 9 do and do not tell you', author: 'author-responsible', tags: ['regulation', 'europe', 'climate'],
    summary: 'The SFDR articles are duties to disclose. They were never meant as a mark of quality.',
    paragraphs: ['An Article 8 fund promotes environmental or social characteristics, and an Article 9 fund has sustainable investment as its objective.', 'Two funds under one article can differ widely. The binding elements in the pre-contractual disclosure are the part to compare.'] },
]

/** The clips are silent slides, so each transcript is all that its clip says. */
// prettier-ignore
export const VIDEOS: (Piece & { transcript: string; embedUrl?: string })[] = [
  { id: 'video-coverage-ratio', label: 'Explainer', title: 'The coverage ratio in three steps', tags: ['pensions', 'risk'], summary: 'What the ratio measures, and why interest rates move it.',
    transcript: 'Assets divided by liabilities. Lower rates raise the liabilities. A hedge makes the assets follow.' },
  { id: 'video-rebalancing', label: 'Explainer', title: 'Why we rebalance', tags: ['multi-asset', 'risk'], summary: 'Targets, bandwidths and what happens at a breach.',
    transcript: 'Each asset class has a target. Markets push the weights away. Outside the bandwidth, we trade back.' },
  { id: 'video-green-bonds', label: 'Responsible investing', title: 'Where a green bond’s money goes', tags: ['climate', 'fixed-income'], summary: 'From the issue to the impact report.',
    transcript: 'The issuer earmarks the proceeds. Projects report their impact. Your share follows your holding.' },
  { id: 'video-webinar', label: 'Recording', title: 'Webinar: the year ahead', tags: ['outlook'], summary: 'This recording is hosted by a third party.',
    transcript: '', embedUrl: 'https://video.example/embed/year-ahead' },
]

// prettier-ignore
export const EVENTS: (Piece & { inDays: number; location: string })[] = [
  { id: 'event-outlook', label: 'Webinar', title: 'Quarterly market outlook', inDays: 12, location: 'Online', tags: ['outlook', 'multi-asset'], summary: 'Our strategists present their view and take your questions.' },
  { id: 'event-trustees', label: 'Round table', title: 'Hedging for trustees', inDays: 27, location: 'The Hague', tags: ['pensions', 'risk', 'europe'], summary: 'A morning on hedge ratios and collateral, for board members.' },
  { id: 'event-climate', label: 'Seminar', title: 'Climate scenarios in practice', inDays: 48, location: 'Frankfurt', tags: ['climate', 'regulation'], summary: 'How to turn scenarios into decisions on the portfolio.' },
  { id: 'event-credit', label: 'Conference', title: 'Alternative credit day', inDays: 83, location: 'Milan', tags: ['alternative-credit'], summary: 'Meet the teams behind our mortgage, infrastructure and corporate loans.' },
  { id: 'event-voting', label: 'Webinar', title: 'Review of the voting season', inDays: -20, location: 'Online', tags: ['stewardship', 'equities'], summary: 'The resolutions that mattered, and how we voted.' },
]
