title: A counterparty calls for collateral
area: Portfolio
description: One shortfall has reached the minimum transfer. Another has not, and gives no call.
persona: client@pension.example
page: /collateral-data/acc-1001
expect:
  - see: Aldermoor Bank calls for €
  - see: Margin call
    row: Aldermoor Bank
  - see: Small shortfall
    row: Banque Castellane
