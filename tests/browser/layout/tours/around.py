"""The screens around the table."""


def tour_about(open_page, check):
    page = open_page("nowhere")
    page.get_by_role("heading", level=1).wait_for()
    check(page, "not-found")
