title: It is 1 January
area: Faults and time
description: The new year has no closed month yet, so every figure ends with the old one.
tags: [time]
today: 2030-01-01
persona: client@pension.example
page: /performance/acc-1001
expect:
  - see: 31 Dec 2029
  - notSee: NaN
