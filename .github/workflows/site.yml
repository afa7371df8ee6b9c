name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      whole-model:
        description: Build on the whole Google News model (a 1.6 GB download)
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: npm test

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the vectors from the whole Google News model, and measure the methods on them
        if: inputs.whole-model || vars.WHOLE_MODEL == 'true'
        run: |
          npm run vectors -- google-news
          npm run results
      - run: npm run build -- --address "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
