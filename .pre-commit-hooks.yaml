- id: unslant
  name: unslant
  description: Find gender bias in Chinese and English text.
  entry: unslant check --force-exclude
  language: python
  types_or: [markdown, plain-text, rst, html]
  # The command spreads its own work over the cores, and each process would load the model.
  require_serial: true
