"""A kit as PDFs for a home printer: Jinja2 templates make Typst, and Typst makes the pages."""

from .printer import Printed, print_kit
from .problem import Problem

__all__ = ["Printed", "Problem", "print_kit"]
