"""Where the command starts. A launcher can call it as `python -m rulewright` where the command is not on the path."""

import gc


def main() -> None:
    gc.disable()  # loading makes no garbage, and the command then sets its own pace
    from .app.cli import main as command_line

    command_line.main()


if __name__ == "__main__":
    main()
