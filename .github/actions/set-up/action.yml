name: Set up
description: Node, Python, and the downloads of earlier runs. The npm commands install the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        cache: npm
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: requirements/*.txt
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/follows/data
          ~/.cache/follows/neural
        key: downloads-${{ hashFiles('py/follows/resources/network/*.py', 'py/follows/datasets/pinned.json') }}
