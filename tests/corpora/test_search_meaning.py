"""Related words, with the real model from its hub."""

import shutil
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from playwright.sync_api import sync_playwright

from rulebinder.search.indexer import ENGLISH_MODEL
from rulebinder.search.meaning_model import MeaningModel
from tests.benchmarks import questions
from tests.chromium import launch
from tests.searching import assert_ranks_as_the_api
from tests.servers import Server
from tests.sites import Folder

TERMS = {
    "glossary/terms.yml": """
        Frightened: You can't go nearer to what you fear.
        Becalmed: The wind has dropped, and the ship lies still.
        Rations: Biscuit and salt pork for one day.
        """
}


@pytest.fixture(scope="module")
def srd(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("srd"))
    folder.site = questions.load(folder.root, "SRD", meaning=True)
    return folder.build(strict=False)


def game(site, srd, meaning):
    """It starts with the common words' vectors, which take longest."""
    made = site(TERMS, plugins=[{"rulebinder": {"meaning": meaning}}])
    shutil.copytree(srd.root / ".cache", made.root / ".cache", dirs_exist_ok=True)
    return made


def test_a_word_that_the_book_lacks_finds_the_rule_that_it_means(srd):
    assert srd.site.search("scared")[0].name == "Frightened"


def test_the_model_knows_words_that_the_thesaurus_lacks(site, srd):
    assert site(TERMS).load().search("bacon") == []
    assert game(site, srd, True).load().search("bacon")[0].name == "Rations"


def test_the_browser_ranks_the_srd_as_python_does(srd):
    asked = [
        *list(questions.question_sets("whole SRD")["tuning"])[::3],
        "scared",
        "terrifies",
        '"end of your next turn"',
    ]
    server = Server(srd.output, is_slow=False)
    with sync_playwright() as playwright:
        page = launch(playwright).new_context(service_workers="block").new_page()
        page.goto(f"{server.url}00_Legal/?q=")
        assert_ranks_as_the_api(page, server.url, srd.site, asked)
    server.stop()


def test_a_model_in_a_folder_is_used_and_its_answers_are_kept(site, srd, monkeypatch):
    made = game(site, srd, "model")
    (made.root / "model").mkdir()
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        shutil.copyfile(hf_hub_download(ENGLISH_MODEL, name), made.root / "model" / Path(name).name)
    assert made.load().search("hungry")[0].name == "Rations"
    monkeypatch.delattr(MeaningModel, "_session")
    assert made.load().search("terrified")[0].name == "Frightened"


def test_damaged_answers_are_worked_out_again(tmp_path):
    first = MeaningModel(ENGLISH_MODEL, tmp_path).vectors(["rope"])
    (kept,) = tmp_path.rglob("*.sqlite")
    kept.write_bytes(b"torn" * 1000)
    assert (MeaningModel(ENGLISH_MODEL, tmp_path).vectors(["rope"]) == first).all()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"model/notes.txt": ""}, "has no model.onnx"),
        ({"model/model.onnx": "x", "model/tokenizer.json": "x"}, ""),
    ],
)
def test_a_folder_that_holds_no_model_stops_the_build_with_a_message(site, files, cause):
    made = site(TERMS | files, plugins=[{"rulebinder": {"meaning": "model"}}])
    with pytest.raises(
        AssertionError, match=rf'mkdocs.yml:\d+: The model "model" could not be loaded: .*{cause}'
    ):
        made.build()


def test_a_site_in_another_language_is_told_to_name_a_model(site):
    made = site(
        TERMS, plugins=[{"rulebinder": {"meaning": True}}], theme={"name": "material", "language": "ru"}
    )
    assert "knows only English" in made.run("search", "x").err
