site_name: Rulebinder
site_description: Five tabletop rulebooks with hover cards, calculators and search.
docs_dir: content
copyright: The sample books are unofficial restatements of other people's games. Each gives its credit.

theme:
  name: material
  custom_dir: site_overrides
  features: [navigation.instant, navigation.indexes, navigation.footer]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to the dark palette}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to the light palette}

extra_css: [look.css]

markdown_extensions: [admonition, attr_list, def_list, footnotes, md_in_html]

plugins:
  - search
  - rulebinder:
      pdf: true
