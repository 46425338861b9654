"""A card that is applied by hand, where the players do not share a device."""

from gunbai.wargames import find_game
from tests.play.clubs import Guest
from tests.play.devices import Device
from tests.play.driving import refusal
from tests.wargames.warcry.test_by_hand import CARD, HATS


def options():
    cards = {f"hats_{n}": CARD | {"name": f"Hats {n}"} for n in range(10)}
    army = find_game("warcry").catalogue()["decks"]["lantern_watch"]["army"]
    deck = {"army": army, "actions": dict.fromkeys(cards, 3), "cards": cards}
    return {"decks": [deck, "mire_horde"]}


def towards_hats(screen):
    """Each side musters, so that the battle begins, and the first then plays a card."""
    actions = [choice["action"] for choice in screen["choices"]]
    return next((it for it in actions if it.startswith(("muster", "play hats"))), "pass")


def test_in_a_room_both_players_read_it_and_may_adjust_but_nobody_who_watches(club):
    host = club.open("warcry", options=options())
    friend = club.invite(host)
    while not host.screen["by_hand"]:
        actor = host if host.screen["choices"] else friend
        actor.ask("act", revision=actor.screen["revision"], action=towards_hats(actor.screen))
    assert {card["text"] for card in friend.screen["scenery"]["cards"].values()} == {HATS}
    offers = [one for subject in friend.ask("list_adjustments") for one in subject["offers"]]
    gold = next(one["number"] for one in offers if one["label"]["id"] == "adjust-gold")
    change = {"revision": friend.screen["revision"], "number": gold, "value": 42}
    assert "only watch" in refusal(Guest(club, host.room["watch"], "").ask, "adjust", **change)
    friend.ask("adjust", **change)
    assert host.screen["view"]["seats"][0]["gold"] == 42


def test_a_link_cannot_carry_an_adjustment_so_none_is_taken(tmp_path, request):
    ours, theirs = Device(tmp_path / "ours"), Device(tmp_path / "theirs")
    for device in (ours, theirs):
        request.addfinalizer(device.service.close)
    ours.begin("warcry", options=options())
    while not (ours.screen["by_hand"] and ours.screen["choices"]):
        if ours.screen["choices"]:
            ours.screen = ours.ask("act", action=towards_hats(ours.screen))
        else:
            theirs.open(ours.link())
            ours.open(theirs.play(lambda _: {"action": towards_hats(theirs.screen)}))
    assert "no referee" in refusal(ours.ask, "adjust", number=0)
