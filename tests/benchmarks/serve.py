"""The rebuild after one edit of the SRD under `mkdocs serve`, beside bare Material's and a cold build."""

import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.costs import Cost, build_cost, in_turns
from tests.benchmarks.real_books import bare_site, rulebinder_site
from tests.serving import Session

RULE, DEFINITION = "01_PlayingTheGame.md", "08_RulesGlossary.md"


def rebuild_costs(root):
    sites = {"bare": bare_site(root / "bare", "SRD"), "ours": rulebinder_site(root / "ours", "SRD")}
    sessions = {name: Session(site, site / "site") for name, site in sites.items()}

    def rebuild(edit):
        name, page = edit
        if not page:
            return build_cost(sites[name])
        with (sites[name] / "content" / page).open("a", encoding="utf-8") as file:
            file.write("\n\nOne more sentence.\n")
        wall, cpu = time.perf_counter(), time.process_time()
        sessions[name].rebuild()
        return Cost(time.perf_counter() - wall, time.process_time() - cpu)

    return in_turns(rebuild, [("ours", None), ("bare", RULE), ("ours", RULE), ("ours", DEFINITION)])


def rows():
    # In a process of its own, since this one's peak memory would count toward the commands that it starts later.
    with TemporaryDirectory() as root, ProcessPoolExecutor(1) as pool:
        cold, bare, rule, definition = pool.submit(rebuild_costs, Path(root)).result()
    yield "an edit under serve, SRD: bare Material", str(bare), ""
    for kind, ours in {"rule": rule, "definition": definition}.items():
        result = f"{ours.against(bare)}; {ours.cpu / cold.cpu:.2f}x a cold build"
        yield f"an edit under serve, SRD: Rulebinder, a {kind}", result, "0.25x a cold build"
