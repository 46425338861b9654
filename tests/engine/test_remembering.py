"""What is built from a document is built once."""

import weakref
from collections import Counter

from gunbai.engine.remembering import remembered


def test_like_documents_share_one_result_which_no_later_edit_reaches():
    build, document = remembered(lambda it: it), {"sides": [0, 1]}
    first = build(document)
    document["sides"].append(2)
    assert build({"sides": [0, 1]}) is first
    assert (first, build(document)) == ({"sides": [0, 1]}, document)


def test_a_result_is_not_built_again_for_as_long_as_it_is_in_use():
    build = remembered(Counter)
    in_use = [build([number]) for number in range(100)]
    assert all(build([number]) is it for number, it in enumerate(in_use))
    first = weakref.ref(in_use.pop(0))
    assert first() is None


def test_what_is_not_json_is_built_afresh():
    assert remembered(sorted)({2, 1}) == [1, 2]
