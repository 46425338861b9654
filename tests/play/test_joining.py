"""Short codes, open tables, and the host's say in who plays."""

import json

import pytest

from gunbai.play.rooms import codes, membership, open_tables, people, summonses
from tests.play.clubs import Guest, refused_with
from tools.fingerprint import ROOT


def find(club, typed):
    return club.do(codes.find_invitation, codes.read_short(typed)).key


def listed(club, **extra):
    host = club.open(**extra)
    host.ask("list_room", is_listed=True)
    return host


def tables(club, profile="stranger"):
    return club.do(open_tables.shown_to, profile)


def look_in(club, profile="stranger"):
    return Guest(club, tables(club, profile)[0].seats[0].key, profile)


def join(club, profile="stranger", **brought):
    looking = look_in(club, profile)
    key = looking.ask("take_seat", options=brought)["key"]
    looking.leave()
    return Guest(club, key, profile)


def send_away(host, seat=1):
    host.ask("send_away", seat=seat, guest=host.room["hosting"]["guests"][str(seat)])


def test_a_short_code_leads_to_its_invitation_and_only_the_host_is_told_it(club):
    host = club.open()
    assert find(club, host.room["hosting"]["codes"]["1"]) == host.room["invitations"]["1"]
    assert Guest(club, host.room["watch"], "fan").room["hosting"] is None


def test_no_code_leads_to_a_seats_own_key_or_any_other(club):
    host = listed(club)
    for key in (host.room["key"], host.room["watch"], tables(club)[0].seats[0].key):
        with refused_with("error-no-such-code"):
            find(club, codes.short(key))
    with refused_with("error-no-such-code"):
        find(club, "YYYY-YYYY")


@pytest.mark.parametrize(
    "typed",
    ["0125 68vx", " oIzs-gbuX\n", "ＯｌＺ５ー６８Ｖｘ", "Q1 25 68 VX", "０１２５－６８ＶＸ"],
)
def test_a_code_is_read_whatever_its_case_width_spacing_and_look_alikes(typed):
    assert codes.read_short(typed) == codes.read_short("0125-68VX")


@pytest.mark.parametrize("typed", ["", "0125-68V", "0125-68VXX", "0125-68Vあ"])
def test_what_cannot_be_a_code_is_told_apart_from_a_wrong_one(typed):
    with refused_with("invalid-code"):
        codes.read_short(typed)


@pytest.mark.parametrize("key", ["0" * 32, "f" * 32, "0123456789abcdef" * 2])
def test_a_whole_key_reads_back(key):
    assert codes.read_whole(codes.whole(key).lower()) == key


def test_a_room_is_on_the_list_while_its_host_wants_and_it_has_a_seat(club):
    club.do(people.set_nickname, "host", "Ann")
    host = club.open(pace={"seconds": 600})
    assert tables(club) == []
    host.ask("list_room", is_listed=True)
    (table,) = tables(club)
    assert (table.game, table.host, table.pace.seconds) == ("warchest", "Ann", 600)
    assert (table.own_key, tables(club, "host")[0].own_key) == (None, host.room["key"])
    stranger = join(club)
    assert tables(club) == []
    stranger.ask("leave_seat")
    assert tables(club) == [table]
    membership.forget(club.hall, "host", membership.OfKey(host.room["key"]))
    assert tables(club) == []


def test_taking_a_room_off_the_list_shuts_strangers_out_but_not_friends(club):
    host = listed(club)
    looking = look_in(club)
    assert looking.room["watch"] is None
    host.ask("list_room", is_listed=False)
    assert (tables(club), looking.dismissal) == ([], "error-not-on-offer")
    with refused_with("error-not-on-offer"):
        looking.ask("take_seat")
    assert club.invite(host).screen is not None


def test_a_game_with_a_stranger_waits_for_the_host_who_is_told(club):
    host = listed(club)
    with refused_with("error-not-now"):
        host.ask("begin")
    late, stranger = look_in(club, "late"), join(club)
    assert (host.screen, stranger.room["watch"]) == (None, None)
    assert [it["reason"] for it in club.do(summonses.waiting_for, "host")] == ["full"]
    for method, params in (
        ("begin", {}),
        ("list_room", {"is_listed": False}),
        ("send_away", {"seat": 0, "guest": 0}),
    ):
        with refused_with("error-only-host"):
            stranger.ask(method, **params)
    host.ask("begin")
    assert (stranger.screen["viewer"], stranger.room["watch"]) == (1, host.room["watch"])
    assert (late.screen, late.dismissal) == (None, "error-not-on-offer")


def test_a_nuisance_who_is_sent_away_loses_the_seat_for_good(club):
    host = listed(club)
    listing, nuisance = tables(club)[0].seats[0].key, join(club, "nuisance")
    nuisance.say("Something vile")
    send_away(host)
    assert nuisance.dismissal == "error-seat-lost"
    assert (tables(club, "nuisance"), membership.rooms_of(club.hall, "nuisance")) == ([], [])
    with refused_with("error-sent-away"):
        Guest(club, listing, "nuisance").ask("take_seat")
    with refused_with("error-no-such-room"):
        Guest(club, nuisance.room["key"], "nuisance")

    assert join(club).hears() == []
    host.ask("begin")
    assert nuisance.screen is None
    with refused_with("error-seat-lost"):
        nuisance.ask("resign")


def test_sending_away_hits_only_the_guest_whom_the_host_meant(club):
    host = listed(club)
    first = join(club, "first")
    meant = host.room["hosting"]["guests"]["1"]
    first.ask("leave_seat")
    join(club, "second")
    with refused_with("error-not-now"):
        host.ask("send_away", seat=1, guest=meant)


def test_an_invitation_is_void_once_its_guest_is_sent_away(club):
    options = {"players": 4}
    host = club.open(players=["person"] * 4, options=options)
    invitation = host.room["invitations"]["1"]
    club.invite(host)
    send_away(host)
    assert host.room["invitations"]["1"] != invitation
    with refused_with("error-no-such-room"):
        Guest(club, invitation, "friend")


def test_what_a_guest_brought_leaves_with_them(club):
    host = listed(club, game="saihai")
    before = look_in(club, "next").room["options"]
    army = json.loads((ROOT / "tests/fixtures/saihai-army-1.json").read_text(encoding="utf-8"))
    guest = join(club, armies=[None, army])
    assert guest.room["options"] != before
    guest.ask("leave_seat")
    assert look_in(club, "next").room["options"] == before
    join(club, "next")
    host.ask("begin")


def test_nobody_is_unseated_once_the_game_has_begun(club):
    host = listed(club)
    stranger = join(club)
    host.ask("begin")
    for guest, method, params in (
        (stranger, "leave_seat", {}),
        (host, "send_away", {"seat": 1, "guest": 1}),
        (host, "list_room", {"is_listed": True}),
        (host, "begin", {}),
    ):
        with refused_with("error-not-now"):
            guest.ask(method, **params)


def test_one_host_cannot_fill_the_list(club):
    for _ in range(open_tables.MOST_OF_ONE_PROFILE):
        listed(club)
    with refused_with("error-too-many-listed"):
        listed(club)
