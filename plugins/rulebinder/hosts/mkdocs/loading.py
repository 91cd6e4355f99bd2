"""Reads and checks the books at the start of each build, and keeps what the next build can use again."""

from pathlib import Path
from uuid import uuid4

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

from rulebinder.binder import Binder, bind
from rulebinder.hosts.mkdocs.markdown import set_anchors, with_own_extensions
from rulebinder.hosts.mkdocs.options import Options
from rulebinder.hosts.mkdocs.watching import Watcher
from rulebinder.hosts.steps import log, print_books, refusal, report
from rulebinder.model.memo import Memo
from rulebinder.model.problems import BookError, Place, Problem, Problems, RulebinderError
from rulebinder.sources.inputs import input_paths, protect_sources
from rulebinder.sources.settings import make_settings
from rulebinder.text.rendering import SiteMarkdown
from rulebinder.web.site_cache import SiteCache
from rulebinder.web.website import Website


class SiteLoader:
    """`website` and `pdfs` are the last good ones. `mistakes` and `warnings` are to be shown over their pages.

    `preview` is a name for the builds that may share the theme's layouts.
    """

    website: Website
    pdfs: dict[str, bytes]

    def __init__(self) -> None:
        self.mistakes: list[Problem] = []
        self.warnings: list[Problem] = []
        self.watcher, self.cache = Watcher(), SiteCache(log.info)
        self.rendered, self.preview = Memo(), uuid4().hex
        self._read = Memo()
        self._last: tuple[object, object] = (None, None)

    def load(self, config: MkDocsConfig, options: Options, *, serving: bool) -> None:
        file = Path(config.config_file_path or "mkdocs.yml").absolute()
        if has_last_good := serving and hasattr(self, "website"):
            # After a mistake, this build goes on with the last good one's cache.
            self.website.binder.markdown.cache.start_clock()
        try:
            settings = make_settings(file, config, options, drafts=serving)
            protect_sources(Path(config.site_dir), file, settings)
            self.watcher.paths = input_paths(file, settings)
            config.markdown_extensions = with_own_extensions(config.markdown_extensions, settings)
            set_anchors(config.mdx_configs, settings)
            extensions = list(config.markdown_extensions), config.mdx_configs
            markdown = SiteMarkdown(lambda: extensions, self.cache.start(settings, extensions))
            binder = bind(settings, markdown, self._read)
            self._forget_unless_a_book_changed(binder, file.read_bytes() if serving else None)
            printed = [book.id for book in binder.published] if options.pdf and not serving else []
            website = Website(binder, self.rendered, printed)
            pdfs = {} if website.reading.problems.failed else print_books(website)
            problems = Problems([*binder.warnings, *binder.unsilenced(website.reading.problems)])
        except BookError as error:
            problems = Problems(error.problems)
        except RulebinderError as error:
            problems = Problems([Problem(Place(file.name), str(error))])
        found = report(problems)
        # After a failed build, `mkdocs serve` would answer no request until the next good one.
        if (found.failed and not has_last_good) or (found and config.strict):
            raise Abort(refusal(len(found)))
        self.mistakes = [problem for problem in found if problem.severity == "error"]
        if self.mistakes:
            return
        self.warnings = list(found) if serving else []
        for note in binder.notes:
            log.info("%s: %s", note.place, note.message)
        self.website, self.pdfs = website, pdfs

    def _forget_unless_a_book_changed(self, binder: Binder, setup: bytes | None) -> None:
        """Unless a book was edited, the cause of a rebuild may be a file that we don't track, such as a template."""
        books, last_setup = self._last
        if books is not None and (setup is None or binder.books == books or setup != last_setup):
            self.rendered, self.preview = Memo(), uuid4().hex
            binder.markdown.distrust_earlier_builds()
        self._last = (binder.books, setup)
