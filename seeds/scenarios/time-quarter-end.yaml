title: A quarter ends overnight
area: Faults and time
description: On 30 September the figures end with August. The next morning they end with the quarter.
tags: [time]
today: 2026-09-30
persona: client@pension.example
page: /performance/acc-1001
steps:
  - see: 31 Aug 2026
  - setClock: 2026-10-01
  - reload: true
expect:
  - see: 30 Sep* 2026
