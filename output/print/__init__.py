"""A kit as PDFs for a home printer: Jinja2 templates make Typst, and Typst makes the pages."""
