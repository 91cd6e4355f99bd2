"""The search dialog, as the browser tests use it."""

BOX = ".rb-search input"
BUTTON = ".rb-search-button"
_SHOWN = """async (queries) => {
  const [box, found] = [document.querySelector(".rb-search input"), []];
  for (const query of queries) {
    box.value = query;
    box.dispatchEvent(new Event("input"));
    while (!document.querySelector(".rb-search [aria-busy=false]")) await new Promise(requestAnimationFrame);
    found.push([...document.querySelectorAll(".rb-result")].map((row) => ({
      key: row.dataset.result,
      url: row.querySelector("a").href.replace(/\\?rb-sentence=[^#]*|#$/, ""),
      gist: row.querySelector(".rb-gist").textContent,
    })));
  }
  return found;
}"""


def shown(page, queries):
    """For each query, the rows of the open search once they stand."""
    return page.evaluate(_SHOWN, queries)


def found(page, query):
    """The keys of the entries among the results."""
    return [row["key"] for row in shown(page, [query])[0] if row.get("key")]


def assert_ranks_as_the_api(page, url, site, queries):
    """The same results in the same order, each with the same sentence. `page` has the search open."""
    for query, rows in zip(queries, shown(page, queries), strict=True):
        results = site.search(query)
        assert [row["url"] for row in rows] == [url + result.url for result in results], query
        for row, result in zip(rows, results, strict=True):
            gist = row["gist"].replace("\u00a0", " ").strip("… ")
            assert gist in result.sentence or gist.startswith(result.sentence), query
