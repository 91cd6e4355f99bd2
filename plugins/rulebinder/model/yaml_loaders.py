"""PyYAML's loaders: libyaml's where it is installed, as they are many times as fast."""

from typing import Any

import yaml

TextLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Reads every scalar as text."""
SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
