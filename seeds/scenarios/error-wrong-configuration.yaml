title: A wrong config.json gives the crash page, which names the key
area: Errors
page: /login
config:
  apiHost: null
expect:
  - see: There was an error in loading this page.
  - see: Reload this page
  - see: config.json is not valid. apiHost
