version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    gocognit:
      min-complexity: 22
    misspell:
      ignore-rules: [grey, labelled, cancelled]
  exclusions:
    rules:
      # Closing what was only read. A file that is written joins Close into its error.
      - linters: [errcheck]
        source: "defer (file|watcher|archive|reader|root).Close\\(\\)"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
