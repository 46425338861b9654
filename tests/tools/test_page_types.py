from tools import page_types


def test_the_pages_types_are_those_that_python_declares():
    """If this fails, run `make types`."""
    for path, text in page_types.files().items():
        assert path.read_text(encoding="utf-8") == text, path.name
