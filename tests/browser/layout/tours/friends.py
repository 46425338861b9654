"""Meeting a friend, in a room or by link."""

from tests.browser import by_link, friends
from tests.browser.layout.checking import shows
from tests.browser.touching import go


@shows("/room/:key", "/tables", "/profile/:key?")
def tour_room(open_page, hosted, check):
    host, guest = (open_page(path, address=hosted.address) for path in ("", "profile"))
    friends.start_with_a_friend(host, "warcaster", "No clock")
    host.get_by_text("List among this server’s open tables").click()
    host.wait_for_selector(".qr-code path")
    check(host, "lobby-host")
    guest.get_by_role("textbox", name="Nickname").wait_for()
    check(guest, "profile")
    go(guest, "/tables")
    join = guest.get_by_role("link", name="Join as").first
    join.wait_for()
    check(guest, "tables")
    join.click()
    guest.wait_for_selector("[data-force]")
    check(guest, "lobby-guest")


@shows("/link/*?")
def tour_link(open_page, hosted, check):
    host, guest = (by_link.Player(open_page(address=hosted.address)) for _ in range(2))
    friends.start_with_a_friend(host.page, "saihai", "By link")
    guest.follow(host.sit())
    guest.page.get_by_text("Intrigue", exact=True).wait_for()
    check(guest.page, "invitation")
    guest.page.get_by_role("button", name="Yes, that is me").click()
    stranger = open_page("link", address=hosted.address)
    stranger.wait_for_selector("textarea")
    check(stranger, "open-link")
    stranger.goto(guest.sit())
    stranger.get_by_label("Recovery words").wait_for()
    check(stranger, "recovery")
