"""The site: generated pages, data for the browser, scripts and styles."""
