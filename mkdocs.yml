site_name: Clew
site_description: Three puzzles, worked out by real Python in your browser.
site_url: !ENV [CLEW_SITE_URL, null]
docs_dir: site
site_dir: build/web
strict: true
validation:
  anchors: warn

theme:
  name: null
  custom_dir: templates
  static_templates: [404.html, offline.html, logo.svg]
  search_index_only: true

hooks: [py/publish/hooks.py]
watch: [py, templates]

# esbuild bundles these into assets/.
exclude_docs: |
  /js/
  /css/

# Its page is empty until `clew site --results` fills it.
not_in_nav: /contest.md

plugins:
  - search

markdown_extensions:
  - attr_list
  - smarty
  - toc

nav:
  - Home: index.md
  - Mazes:
      - Quick: maze/daily.md
      - Tally: maze/tally.md
      - Levels: maze/levels.md
      - Free play: maze/index.md
      - Design: maze/design.md
      - Print: maze/print.md
  - Queens: queens.md
  - Knots: knot.md
  - Code:
      - Arena: arena.md
      - Workbench: arena/workbench.md
      - Golf: golf.md
      - Manual:
          - manual/index.md
          - manual/start-command.md
          - manual/start-library.md
          - manual/start-bot.md
          - manual/rules.md
          - manual/bots.md
          - manual/champions.md
          - manual/contest.md
          - manual/golf.md
          - manual/hosting.md
          - manual/command.md
          - manual/library.md
          - manual/formats.md
          - manual/glossary.md
          - manual/licences.md
          - manual/architecture.md
          - manual/benchmarks.md
