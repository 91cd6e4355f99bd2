"""An embedding model in ONNX form, with a cache of what it has answered. It needs the extra `meaning`."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from rulebinder.model.problems import RulebinderError

Vectors = NDArray[np.float32]
_NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_MOST_TOKENS = 96
_TOKENS_AT_ONCE = 2048


class MeaningModel:
    """`name` is a folder under `root`, or else a model on Hugging Face. Raises `RulebinderError`."""

    def __init__(self, name: str, root: Path) -> None:
        self._name, self._folder, self._cache = name, root / name, root / ".cache" / "rulebinder"
        self._network = self._file(_NETWORKS)
        try:
            tokenizer = Tokenizer.from_file(self._file(["tokenizer.json"]))
            tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
        except ValueError as error:
            raise self._unusable(error) from None

    def _unusable(self, cause: object) -> RulebinderError:
        return RulebinderError(
            f'The model "{self._name}" could not be loaded: {str(cause).strip().splitlines()[0]} '
            'Set "meaning" to a model on Hugging Face, or to a folder, that has tokenizer.json and model.onnx.'
        )

    def _file(self, names: Sequence[str]) -> Path:
        """The first of these that the model has. One that was downloaded before needs no network."""
        if self._folder.is_dir():
            for file in filter(Path.is_file, (self._folder / name for name in names)):
                return file
            raise self._unusable(f"its folder has no {names[-1]}.")
        causes = []
        for is_local in (True, False):
            for name in names:
                try:
                    return Path(hf_hub_download(self._name, name, local_files_only=is_local))
                except Exception as error:  # The hub's errors have no common base.
                    causes.append(error)
        raise self._unusable(causes[len(names)])

    def common_words(self) -> list[str]:
        """The words that the model knows whole. A tokenizer lists the most frequent first."""
        ids = range(self._tokenizer.get_vocab_size())
        words = [self._tokenizer.decode([id_]).strip() for id_ in ids]
        words = [word.lower() for word in words if word.isalpha()]
        encodings = self._tokenizer.encode_batch(words, add_special_tokens=False)
        return [word for word, encoding in zip(words, encodings, strict=True) if len(encoding.ids) == 1]

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text."""
        self._cache.mkdir(parents=True, exist_ok=True)
        (self._cache / ".gitignore").write_text("*\n", "utf-8")
        file = self._cache / f"{self.digest}.sqlite"
        try:
            return self._kept_vectors(texts, file)
        except (sqlite3.DatabaseError, ValueError):
            # A damaged cache is only a slow build.
            file.unlink(missing_ok=True)
            return self._kept_vectors(texts, file)

    def _kept_vectors(self, texts: Sequence[str], file: Path) -> Vectors:
        with closing(sqlite3.connect(file, timeout=60)) as cache:
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
            known = dict(cache.execute("SELECT text, vector FROM vectors"))
            for made in self._embed(sorted(set(texts) - known.keys())):
                with cache:
                    cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", made.items())
                known |= made
        return np.array([np.frombuffer(known[text], np.float16) for text in texts], np.float32)

    @cached_property
    def digest(self) -> str:
        with self._network.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]

    @cached_property
    def _session(self) -> Any:
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            return onnxruntime.InferenceSession(self._network, options, ["CPUExecutionProvider"])
        except Exception as error:  # Its errors have no common base.
            raise self._unusable(error) from None

    def _embed(self, texts: list[str]) -> Iterator[dict[str, bytes]]:
        """Texts of one length go together, so that none is padded."""
        by_length: dict[int, list[tuple[str, list[int]]]] = {}
        for text, encoding in zip(texts, self._tokenizer.encode_batch(texts), strict=True):
            by_length.setdefault(len(encoding.ids), []).append((text, encoding.ids))
        for length, alike in by_length.items():
            size = _TOKENS_AT_ONCE // length
            for batch in (alike[at : at + size] for at in range(0, len(alike), size)):
                ids = np.array([ids for _, ids in batch], np.int64)
                given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
                inputs = {each.name: given[each.name] for each in self._session.get_inputs()}
                means = self._session.run(None, inputs)[0].mean(axis=1)
                rows = (means / np.linalg.norm(means, axis=1, keepdims=True)).astype(np.float16)
                yield {text: row.tobytes() for (text, _), row in zip(batch, rows, strict=True)}
