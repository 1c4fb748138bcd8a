name: Site

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 4 1 * *" # So that the coming dailies are always prepared.

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install what the tests need besides the runner's Chromium and Git
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends librsvg2-bin ruby fonts-dejavu-core
      - run: .ci/run

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - run: SOURCE_DATE_EPOCH=$(date +%s) python3 run.py build
      - name: Give the site its address, and its name and contest if it has them
        run: .venv/bin/clew site public --url "$URL" ${NAME:+--name "$NAME"} ${RESULTS:+--results "$RESULTS"}
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          NAME: ${{ vars.CLEW_SITE_NAME }}
          RESULTS: ${{ hashFiles('results.jsonl') && 'results.jsonl' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
      - id: deployment
        uses: actions/deploy-pages@v5
