# Facts that an agent needs to find its way. Every agent in the account can read this: no passwords or tokens.
clusters:
  - name:
    environment: production
    region:
    version:
    namespaces: []
    dashboard:
