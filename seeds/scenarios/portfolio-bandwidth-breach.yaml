title: Equities are above their bandwidth
area: Portfolio
persona: client@pension.example
page: /asset-mix-ibor/acc-1001
expect:
  - see: above the bandwidth of 25% to 33%
  - see: Above
    row: Equities
