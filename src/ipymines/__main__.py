"""`python -m ipymines`, the same as the `ipymines` command."""

from ipymines.console.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
