"""`klondike export DIR`"""

import argparse
import sys
from pathlib import Path

from game.cli import site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")


def run(args: argparse.Namespace) -> int:
    try:
        site.write(site.read(site.locate()), args.folder)
    except site.SiteError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"Cannot export to {args.folder}: {error}", file=sys.stderr)
        return 1
    print(f"The game is in {args.folder}. Put that folder on any static host with HTTPS.")
    return 0
