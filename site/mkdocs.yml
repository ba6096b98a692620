# `referee site build` reads this, and fills in each "..." of the navigation.
site_name: referee
site_description: A scholarly edition of old French and Russian game rules that can be run
site_dir: ../build/site
use_directory_urls: false
strict: true
plugins: []

theme:
  name: material
  custom_dir: overrides
  font: false
  favicon: assets/icon.svg
  icon:
    logo: material/cards-spade
  features: [navigation.tabs, toc.integrate]

extra:
  homepage: index.html

extra_css:
  [assets/palette.css, assets/report.css, assets/replay.css, assets/table.css, assets/theme.css, assets/edition.css]
extra_javascript:
  - path: assets/reading.js
    type: module
  - path: assets/menu.js
    type: module
  - path: assets/cite.js
    type: module

markdown_extensions:
  - attr_list
  - toc:
      permalink: true
      toc_depth: 3
  - pymdownx.highlight
  - pymdownx.superfences:
      custom_fences:
        - name: log
          class: log

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: |
  /find.md
  /replay.md

nav:
  - Introduction:
      - The edition: index.md
      - Coverage: coverage.md
      - The other books: books.md
      - Downloads: downloads.md
  - Texts:
      - All the texts: sources.md
      - "..."
  - Games:
      - All the games: games.md
      - "..."
  - Compare:
      - The variants: compare.md
      - "..."
      - The cruxes: cruxes.md
  - Glossary: glossary.md
  - Check your game: check.md
  - Manual:
      - For players and historians:
          - terms.md
          - table.md
          - logs.md
          - checking.md
          - tariffs.md
          - comparing.md
          - simulating.md
          - search.md
          - testimonies.md
          - citing.md
          - editions.md
      - For editors of sources:
          - tutorial.md
          - annotating.md
          - importing.md
          - scans.md
          - workbench.md
          - aligning.md
          - layers.md
          - exchange.md
          - encoding.md
          - rulesets.md
          - audit.md
          - guides.md
          - words.md
          - site.md
      - For developers:
          - api.md
          - conformance.md
          - adding-a-game.md
          - writing-a-game.md
          - drawing.md
          - messages.md
          - architecture.md
          - speed.md
      - "..."
