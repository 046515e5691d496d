import argparse
import sys

from tools.translations.catalogue import Catalogue, CatalogueError
from tools.translations.checks import faults


def main(arguments: list[str], catalogue: Catalogue) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations")
    commands = parser.add_subparsers(dest="command", required=True)
    update = commands.add_parser("update", help="bring the .ts files up to date, and compile them")
    update.add_argument("new", nargs="*", metavar="CODE", help="a language to add, such as it or zh_TW")
    commands.add_parser("check", help="list whatever is missing, mismatched or stale")
    options = parser.parse_args(arguments)
    try:
        if options.command == "update":
            catalogue.update(options.new)
            return 0
        found = faults(catalogue)
    except CatalogueError as error:
        found = [str(error)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], Catalogue.of_project()))
