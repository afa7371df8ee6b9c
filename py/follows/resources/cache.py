"""Where downloads, and what is made of them, are kept between runs."""

import os
from pathlib import Path


def cache_root() -> Path:
    # The browser has no cache folder, and so no platformdirs.
    from platformdirs import user_cache_path

    return Path(os.environ.get("FOLLOWS_CACHE") or user_cache_path("follows"))
