"""The files with which GitHub publishes an adopted site.

The book's folder lies outside the repository, so GitHub can't build the site. The author commits it built.
"""

_WORKFLOW = """\
# Publishes the folder "site" at each push to the default branch. Run `rulebinder build` before you commit.
# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: Publish

on:
  push:
  workflow_dispatch:

jobs:
  deploy:
    if: github.ref_name == github.event.repository.default_branch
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
      - uses: actions/checkout@v6
      - name: Look for the site that `rulebinder build` writes
        run: test -f site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
"""
GITHUB_FILES = {
    ".github/workflows/pages.yml": _WORKFLOW,
    ".gitattributes": "# Git is not to change the line endings of what was built.\nsite/** -text\n",
}
