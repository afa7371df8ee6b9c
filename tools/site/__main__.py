"""`npm run build` and `npm start`."""

import argparse
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from follows.errors import FollowsError
from follows.resources.disk import default_pack
from tools.site.build import build
from tools.site.cache import CHECKOUT
from tools.site.serve import open_server


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build or serve the site.")
    parser.add_argument("action", choices=["build", "serve", "start"], help="start is build, then serve")
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="the site's folder (dist/)")
    parser.add_argument("--vectors", type=Path, default=default_pack(), help="a vector pack (vectors/)")
    parser.add_argument("--model", type=Path, help="a folder with the neural model, instead of the hub")
    parser.add_argument("--no-neural", action="store_true", help="leave the neural method out")
    parser.add_argument("--address", default="", help="the site's public address, for link previews")
    parser.add_argument("--port", type=int, default=os.environ.get("PORT", "8000"))
    options = parser.parse_args()
    out = options.out.absolute()
    if options.action != "serve":
        try:
            build(out, options.vectors.absolute(), options.model, not options.no_neural, options.address)
        except FollowsError as error:
            sys.exit(str(error))
        except subprocess.CalledProcessError:
            sys.exit("The site was not built; the step that failed says why above.")
    if options.action != "build":
        with open_server(out, options.port) as server, suppress(KeyboardInterrupt):
            print(f"\nFollows is at http://localhost:{server.server_port}/  (Ctrl+C stops it)", flush=True)
            server.serve_forever()


if __name__ == "__main__":
    main()
