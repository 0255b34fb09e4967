title: One failing widget leaves the others working
area: Portfolio
persona: client@pension.example
page: /dashboard/acc-1001
faults:
  - match: { endpoint: getPerformance }
    effect: { kind: status, status: 500 }
steps:
  - see: Something went wrong while retrieving data
    region: Performance
  - see: Policy ratio
    region: Coverage ratio
  - clearFaults: true
  - click: Try again
    region: Performance
expect:
  - see: Net, year to date
    region: Performance
  - notSee: Something went wrong while retrieving data
