"""`python3 -m tools package DIR`: the wheel and a zip of the site, as a release carries them."""

import argparse
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.setup import ROOT

SITE = "game/cli/built/"


def package(folder: Path) -> tuple[Path, Path]:
    builder = WheelBuilder(str(ROOT))
    [wheel] = map(Path, builder.build(directory=str(folder.resolve()), versions=["standard"]))
    site = wheel.with_name(f"klondike-{builder.metadata.version}-site.zip")
    with zipfile.ZipFile(wheel) as source, zipfile.ZipFile(site, "w") as target:
        for entry in source.infolist():
            if entry.filename.startswith(SITE):
                copy = zipfile.ZipInfo(entry.filename.removeprefix(SITE), entry.date_time)
                copy.external_attr = entry.external_attr
                target.writestr(copy, source.read(entry), zipfile.ZIP_DEFLATED)
    return wheel, site


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools package")
    parser.add_argument("folder", metavar="DIR", type=Path)
    print(*package(parser.parse_args(argv).folder), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
