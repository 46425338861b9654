"""By link, a seat's secrets stay on its device, and a device that cheats is found out."""

import copy
import itertools
import random
from functools import cache
from unittest.mock import patch

import pytest

import gunbai
from benchmarks.by_link import Circle, read, unsealed_count
from gunbai.engine import schema, seeding
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of
from gunbai.play import screens
from gunbai.play.links import keys, knowledge, receiving, sending
from gunbai.play.links.hearing import Hearing
from gunbai.play.links.ledger import Verdict
from gunbai.play.timeline import Timeline
from tests.conformance import playing
from tests.conformance.test_brought_secrets import PAIRS

SITE = "https://somebody.github.io/gunbai/?openExternalBrowser=1#/link/"
# A game in which each trick turns over a face-down card needs more.
RELEASED = ("warchest", "saihai", "warcaster", "kijo", "warcry")


def has_secrets(game):
    state = gunbai.new_game(game, seed=0)
    return state.observe(None).view() | {"seat": 0} != state.observe(0).view()


with_secrets = pytest.mark.parametrize("secretive", list(filter(has_secrets, gunbai.games())))


def begin(game, options=None, seed=0, brought=None):
    seats = machine_of(gunbai.new_game(game, **options or {})).seat_count
    return Circle.begin(game, options or {}, ["person"] * seats, seed, brought)


def play(circle, choose, moments):
    return itertools.islice(circle.moments(choose), moments)


def copied(device):
    other = copy.copy(device)
    other.record = device.record.cut_at(len(device.record.steps))
    other.timeline = Timeline(other.record)
    other.keep(copy.deepcopy(device.ledger))
    return other


def link_of(device):
    return read(sending.next_link(device, [])[1])


def shown_on(device):
    return screens.screen(device, device.here[0]) | {"pending": device.minutes.pending}


def seen_by(seat, device):
    """What the rules show that seat of the last step."""
    return device.view(seat), screens.screen(device, seat)["log"][-1:]


def masked(entry):
    is_sealed = (entry[0], len(entry)) in (("act", 5), ("join", 6))
    return [*entry[:-1], len(entry[-1])] if is_sealed else entry


def decodable(link):
    """All of a link, but only the length of what is sealed for another seat."""
    whole = schema.write(link)
    for keepsake in whole["keepsakes"]:
        keepsake["sealed"] = len(keepsake["sealed"])
    return whole | {"entries": list(map(masked, whole["entries"]))}


@cache
def whole_game(game, seed):
    return begin(game, seed=seed).finish(playing.eager(seed))


def test_a_whole_game_ends_fair_with_the_true_record_on_every_device(game):
    first, *others = whole_game(game, 0).devices.values()
    for device in (first, *others):
        assert device.ledger.verdict == Verdict("fair")
        assert (device.record.start, device.record.steps) == (
            first.record.start,
            first.record.steps,
        )
    first.check()


@pytest.mark.parametrize("released", RELEASED)
def test_links_fit_in_a_message_and_are_at_most_a_third_more_than_turns(released):
    """Over several games where one is short, since three links open and close every game."""
    sealed, unsealed, seeds = 0, 0, itertools.count()
    while unsealed < 40:
        circle = whole_game(released, next(seeds))
        assert max(len(SITE + text) for text in circle.sent) < 2000
        assert sum(not receiving.can_recover(read(text)) for text in circle.sent) <= 2
        sealed, unsealed = sealed + len(circle.sent), unsealed + unsealed_count(circle.host.record)
    assert sealed <= unsealed * 4 / 3


def test_every_kind_of_game_goes_round_and_can_be_resigned(game, options):
    circle = begin(game, options)
    list(play(circle, playing.by_verb(0), 30))
    circle.give_up()
    assert {device.ledger.verdict.kind for device in circle.devices.values()} == {"fair"}


def twin_after(sender, reader, told, number):
    """The sender with other secrets, having done what the others cannot tell from `told`."""
    twin, seat = copied(sender), sender.state.to_act
    twin.intervene("twin", sender.state.observe(reader).sample(number), [])
    for action in reversed(twin.state.legal_actions()):
        act = twin.clerk.act_for(seat, action, twin.minutes.digest)
        if (act.action, act.card) == (told.action, told.card):
            twin.act(seat, action)
            return twin
    return None


@with_secrets
def test_a_link_is_the_same_whatever_its_reader_has_not_seen(secretive):
    circle, choose, compared = begin(secretive), playing.eager(1), 0
    for number, _ in enumerate(play(circle, playing.eager(0), 160)):
        if compared == 4:
            break
        if not circle.is_to_decide():
            continue
        sender, seat = circle.holder, circle.holder.state.to_act
        action, real = choose(sender.state), copied(sender)
        told = sender.clerk.act_for(seat, action, sender.minutes.digest)
        real.act(seat, action)
        if real.addressee() is None or real.state.outcome or sender.is_seating():
            continue
        twin = twin_after(sender, 1 - seat, told, number)
        if twin is None or twin.addressee() is None or twin.view(seat) == real.view(seat):
            continue
        links = [link_of(real), link_of(twin)]
        readers = [copied(circle.devices[1 - seat]) for _ in links]
        for reader, link in zip(readers, links, strict=True):
            receiving.catch_up(reader, link)
        if shown_on(readers[0]) == shown_on(readers[1]):
            compared += 1
            assert decodable(links[0]) == decodable(links[1])
            assert readers[0].position == readers[1].position
            assert knowledge.recalled(readers[0].ledger.checkpoint_of(seat), readers[0].key) is None
    assert compared >= 3


def written_since(device, count):
    """What the next link will carry of the latest step, and how long a keepsake would be."""
    sealed = knowledge.keepsake(device, device.minutes, device.key)
    return [masked(entry) for entry in device.ledger.written(count)], len(sealed)


@with_secrets
def test_so_is_every_step_within_a_turn(secretive):
    """Such as a trap that is laid, after which its seat plays on."""
    circle, compared, face_down = begin(secretive), 0, 0
    for number, _ in enumerate(play(circle, playing.by_verb(2), 70)):
        if not circle.is_to_decide():
            continue
        sender, count = circle.holder, circle.holder.minutes.count
        seat, action = sender.state.to_act, playing.by_verb(number)(sender.state)
        told, real = sender.clerk.act_for(seat, action, sender.minutes.digest), copied(sender)
        twin = twin_after(sender, 1 - seat, told, number)
        real.act(seat, action)
        if twin is not None and seen_by(1 - seat, real) == seen_by(1 - seat, twin):
            assert written_since(real, count) == written_since(twin, count)
            assert knowledge.public_position(real) == knowledge.public_position(twin)
            compared += twin.view(seat) != real.view(seat)
            face_down += bool(told.sealed)
    assert compared >= 10
    assert face_down or secretive not in ("warchest", "saihai")


@pytest.mark.parametrize("name", PAIRS)
def test_the_first_links_are_the_same_whichever_deck_their_sender_brings(name):
    one, other = (begin(name, brought=options) for options in PAIRS[name]())
    for circle in (one, other):
        circle.send()
    assert one.holder.clerk.options() != other.holder.clerk.options()
    assert decodable(link_of(one.holder)) == decodable(link_of(other.holder))

    hosts = [Circle.begin(name, options, ["person"] * 2, here=1).host for options in PAIRS[name]()]
    assert decodable(link_of(hosts[0])) == decodable(link_of(hosts[1]))


@pytest.mark.parametrize("name", PAIRS)
def test_a_guest_plays_with_the_deck_that_they_bring(name):
    circle = begin(name, brought=PAIRS[name]()[0])
    list(play(circle, playing.eager(0), 15))
    brought = circle.devices[1].record.options["decks"][1]
    assert circle.host.record.options["decks"][1] != brought
    circle.give_up()
    assert circle.host.record.options["decks"][1] == brought


def cheats_by(circle, cheat):
    """Seat 0 cheats before each of its decisions, and then somebody resigns."""
    for number, _ in enumerate(play(circle, playing.eager(0), 90)):
        if circle.is_to_decide() and circle.holder is circle.host:
            cheat(circle.host, number)
    circle.give_up()
    return circle.devices[1].ledger.verdict


@with_secrets
def test_a_changed_hand_is_caught(secretive):
    def deal_again(device, number):
        device.intervene("cheat", device.state.observe(1).sample(number), [])

    verdict = cheats_by(begin(secretive), deal_again)
    assert (verdict.kind, verdict.seat) == ("unfair", 0)


@with_secrets
def test_a_changed_draw_is_caught(secretive):
    circle = begin(secretive)
    circle.host.key.draws = lambda seat, mix: seeding.seeded(int(mix, 16))
    verdict = cheats_by(circle, lambda device, number: None)
    assert (verdict.kind, verdict.seat) == ("unfair", 0)
    assert not circle.devices[1].has_no_secrets()


def loaded_dice(hearing):
    rng = seeding.seeded(7)
    rng.witness = hearing
    return rng


@pytest.mark.parametrize("rolling", ["kijo", "warcaster"])
def test_a_changed_roll_is_refused_at_once(rolling):
    circle, choose = begin(rolling), playing.eager(0)

    def play_on():
        while not circle.is_done():
            while circle.is_to_decide():
                with patch.object(Hearing, "public_generator", loaded_dice):
                    circle.decide(choose)
            circle.send()

    with pytest.raises(InvalidData, match="tampered"):
        play_on()


@pytest.mark.parametrize("flourish", ["=", "!", " ", "\n"])
def test_luck_cannot_be_chosen_by_spelling_it_another_way(flourish):
    circle = begin("kijo")
    honest = circle.host.key.luck
    circle.host.key.luck = lambda number: honest(number) + flourish
    with patch.object(keys, "follows", lambda luck, earlier: True):
        circle.send()
        circle.send()
        while circle.is_to_decide():
            circle.decide(playing.eager(0))
    with pytest.raises(InvalidData, match="tampered"):
        circle.send()


def test_a_link_gives_the_same_luck_however_often_it_is_opened(game):
    circle = begin(game)
    for _ in play(circle, playing.eager(0), 10):
        if (reader := circle.devices.get(circle.holder.addressee())) is None:
            continue
        replies = []
        for device in (copied(reader), copied(reader)):
            receiving.catch_up(device, link_of(circle.holder))
            choose = playing.eager(1)
            while device.addressee() is None and device.state.outcome is None:
                device.act(device.state.to_act, choose(device.state))
            replies.append((device.position, sending.next_link(device, [])))
        assert replies[0] == replies[1]


def test_the_set_up_hangs_on_the_seed_of_each_device(game):
    def start(host_seed, guest_seed):
        circle = begin(game, seed=host_seed)
        circle.chance = random.Random(guest_seed)
        while circle.host.is_seating():
            circle.decide(playing.eager(0)) if circle.is_to_decide() else circle.send()
        mixed = [keeper.luck for keeper in circle.host.minutes.keepers]
        return str(mixed), str(circle.host.record.start)

    for starts in ([start(0, n) for n in range(3)], [start(n, 0) for n in range(3)]):
        assert len({luck for luck, _ in starts}) == 3
        assert len({position for _, position in starts}) > 1 or not has_secrets(game)


def test_a_seed_and_any_link_recover_all_that_its_seat_knew(game):
    circle, recovered = begin(game), 0
    for _ in play(circle, playing.by_verb(1), 30):
        if recovered < 4 and (reader := circle.devices.get(circle.holder.addressee())):
            link, old = link_of(circle.holder), copied(reader)
            if not receiving.can_recover(link):
                link = read(sending.next_link(circle.holder, [], is_whole=True)[1])
            new, seat = receiving.recover(link, reader.key.seed), reader.here[0]
            receiving.catch_up(old, link)
            assert new.minutes == old.minutes
            if not new.is_seating():
                recovered += 1
                seen = [it.state.observe(seat).sample(0).position() for it in (old, new)]
                assert seen[0] == seen[1]
    assert recovered


def test_only_the_spy_and_the_victim_learn_a_hand_and_what_was_discarded():
    for seed in itertools.count():
        circle = begin("warchest", {"players": 4, "sets": "nobility"}, seed)
        while circle.host.is_seating():
            circle.send()
        if "spy" in circle.host.position["decrees"]:
            break
    usual = playing.eager(0)

    def spying(state):
        wanted = (it for it in state.legal_actions() if "spy" in it or it.startswith("discard"))
        return next(wanted, None) or usual(state)

    for _ in circle.moments(spying):
        if any(step.action.startswith("discard") for step in circle.holder.record.steps):
            break
    spy = circle.holder.here[0]
    (look,) = (e for s in circle.holder.record.steps for e in s.events if e.kind == "spy")
    whisper = next(it for it in circle.holder.ledger.written(0) if it[0] == "say")
    assert len(whisper[2][0]) == 2
    for seat, device in circle.devices.items():
        assert (device.clerk.keyring.box(*look.audience) is not None) == (seat in look.audience)
    circle.give_up()
    true = circle.devices[spy].record
    assert [e for step in true.steps for e in step.events if e.kind == "spy"] == [look]
    assert circle.devices[spy].ledger.verdict == Verdict("fair")
