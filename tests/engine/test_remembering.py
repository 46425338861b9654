"""What is built from a document is built once."""

from gunbai.engine.remembering import remembered


def test_like_documents_share_one_result_which_no_later_edit_reaches():
    build, document = remembered(lambda it: it), {"sides": [0, 1]}
    first = build(document)
    document["sides"].append(2)
    assert build({"sides": [0, 1]}) is first
    assert (first, build(document)) == ({"sides": [0, 1]}, document)


def test_what_is_not_json_is_built_afresh():
    assert remembered(sorted)({2, 1}) == [1, 2]
