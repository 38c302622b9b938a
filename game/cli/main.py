"""Reads the command line and runs one subcommand."""

import argparse
from collections.abc import Sequence

from game.cli import export, play, solve

COMMANDS = {
    "play": (play, "serve the game on this computer"),
    "export": (export, "write the game to a folder, for any static host"),
    "solve": (solve, "say whether deals can be won, and how"),
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="klondike", description="Klondike Solitaire")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return 130
