- id: unslant
  name: unslant
  description: Find gender bias in Chinese and English text.
  entry: unslant check --force-exclude --allow-other-languages
  language: python
  # As in a folder, .json is left out: in a repository it is mostly tools' settings.
  files: >-
    (?ix)\.(txt|text|md|markdown|mdx|html|htm|xhtml|rst|rest|adoc|asciidoc|tex|ltx|po|pot
    |docx|docm|dotx|pdf|csv|tsv|xlsx|xlsm|xls|ods|jsonl|ndjson)$
  exclude: '(?i)(^|/)(((dev|test|docs?|ci)[-_])?(requirements|constraints)([-_.][^/]*|/[^/]*)?|CMakeLists|robots)\.txt$'
  # The command spreads its own work over the cores, and each process would load the model.
  require_serial: true
