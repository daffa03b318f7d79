"""`python -m simcli` is the `simcli` command."""

from simcli.cli.main import main

if __name__ == "__main__":
    main()
