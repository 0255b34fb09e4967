title: The financial role opens a widget that is not financial
area: Errors
persona: financial@pension.example
page: /funds-overview/acc-1001
expect:
  - see: Your role is not authorized to view that page
  - url: /select-client
