title: An unknown address
area: Errors
persona: client@pension.example
page: /no-such-page
steps:
  - see: We didn't find what you're looking for...
  - click: Go to your dashboard
expect:
  - url: /dashboard/acc-1001
