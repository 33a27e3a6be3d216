"""`python -m rulewright`, which a launcher can call where the command is not on the path."""

from .app.cli.main import main

if __name__ == "__main__":
    main()
