title: Choose the subjects to follow
area: Settings
persona: client@pension.example
page: /preferences/acc-1001
steps:
  - click: Biodiversity
  - click: Save preferences
  - see: Preferences are successfully updated
  - goto: /insights/acc-1001
expect:
  - see: Mapping a portfolio’s dependence on nature
  - notSee: When ten shares drive the index
