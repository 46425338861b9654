"""Our own measurements. Run them compiled, with PYTHONPATH=build/installed."""

import pkgutil
import sys
from importlib import import_module

import typer

import benchmarks
from gunbai.engine.errors import Refusal

app = typer.Typer(
    help=__doc__, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
# Each module with a `main`, or with an `app` of several commands, is a benchmark.
for found in pkgutil.iter_modules(benchmarks.__path__):
    if found.name != "__main__":
        module, name = import_module(f"benchmarks.{found.name}"), found.name.replace("_", "-")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name, help=module.__doc__, no_args_is_help=True)
        elif hasattr(module, "main"):
            app.command(name, help=module.__doc__)(module.main)

if __name__ == "__main__":
    try:
        app(prog_name="python -m benchmarks")
    except Refusal as refusal:
        sys.exit(refusal.text("en"))
