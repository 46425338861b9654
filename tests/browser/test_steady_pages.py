"""Nothing moves from under the pointer, and a page that cannot load says so."""

from playwright.sync_api import expect

from tests.browser.touching import draw_back, go

SMALL = {"width": 360, "height": 640}


def held_back(page, method):
    """Keeps a method's requests waiting, and gives the way to let them go."""
    held, is_holding = [], True
    page.route(
        f"**/internal/{method}", lambda it: held.append(it) if is_holding else it.continue_()
    )

    def let_go():
        nonlocal is_holding
        is_holding = False
        for route in held:
            route.continue_()

    return let_go


def test_a_pressed_control_stays_put_while_the_form_grows_above_it(open_page):
    page = open_page()
    page.set_viewport_size(SMALL)
    cases = [
        ("new/warchest", ".wc-option-players label >> nth=1", '[data-seat="3"]'),
        ("new/kijo", "text=Add a player", '[data-seat="2"]'),
        ("kijo/hangar", '[data-item="axe"]', ".kj-built li"),
        ("saihai/deck", '[aria-label="Add Gale"]', ".sh-verdict .notice"),
        ("saihai/army", ".picker label:has-text('Mage')", ".sh-verdict .notice"),
    ]
    for path, selector, grown in cases:
        go(page, f"/{path}")
        control = page.locator(selector).first
        expect(control).to_be_visible()
        expect(page.locator(grown)).to_have_count(0)
        control.evaluate("it => it.scrollIntoView({ block: 'center' })")
        before, scrolled = control.bounding_box()["y"], page.evaluate("scrollY")
        control.click()
        expect(page.locator(grown).first).to_be_attached()
        assert abs(control.bounding_box()["y"] - before) <= 1, path
        assert page.evaluate("scrollY") > scrolled, path
        draw_back(page)


def test_games_to_carry_on_come_first_and_push_no_button_aside(open_page, server):
    server.call("new_match", game="saihai", players=["person", "person"])
    page = open_page("about")
    page.set_viewport_size(SMALL)
    let_go = held_back(page, "list_matches")
    go(page, "/")
    play = page.locator(".tile .primary").first
    before = play.bounding_box()
    expect(page.locator(".matches li")).to_have_count(0)
    let_go()
    expect(page.locator("section", has_text="Carry on").get_by_role("link")).to_be_in_viewport(
        ratio=1
    )
    assert play.bounding_box() == before


def test_a_form_shows_nothing_that_a_late_answer_would_move(open_page):
    page = open_page("about")
    let_go = held_back(page, "catalogue")
    go(page, "/new/warchest")
    practice = page.get_by_text("Practice", exact=True)
    expect(practice).to_be_attached()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    expect(practice).to_be_hidden()
    let_go()
    expect(practice).to_be_visible()


def test_words_that_do_not_come_are_asked_for_again(open_page):
    page = open_page()
    page.route("**/assets/ja-*.js", lambda route: route.abort())
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("alert")).to_contain_text("読み込めませんでした")
    expect(page.get_by_role("link", name="My games")).to_be_visible()
    page.reload()
    retry = page.get_by_role("button", name="もう一度試す")
    expect(retry).to_be_visible()
    page.unroute("**/assets/ja-*.js")
    retry.click()
    expect(page.get_by_role("link", name="対局一覧")).to_be_visible()


def test_saving_does_not_move_an_editor(open_page):
    page = open_page("kijo/fields")
    page.set_viewport_size(SMALL)
    page.get_by_label("Name", exact=True).fill("A desk with a name that is longer than the line")
    top = "it => it.getBoundingClientRect().top + scrollY"
    before = page.locator("[data-board]").evaluate(top)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("button", name="Delete")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Saved “")).to_be_visible()
    assert page.locator("[data-board]").evaluate(top) == before
