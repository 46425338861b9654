"""Web Push: where a message may be sent, what it says, and sending it.

The libraries are imported late, since a server that nobody subscribes to never needs them.
"""

import base64
import json
import logging
import re
from typing import TYPE_CHECKING, Final

from gunbai.engine import wording
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.play.rooms.clock import DAY
from gunbai.play.rooms.subscriptions import Subscribe
from gunbai.play.rooms.summonses import Letter

if TYPE_CHECKING:
    from py_vapid import Vapid
    from requests import Session

# A browser names the address, so without this anyone could have the server post anywhere.
# The whole text must match: no port, no user, and nothing that two parsers could read differently.
SERVICES = re.compile(
    r"""https://(
        fcm\.googleapis\.com | jmt17\.google\.com(?=/fcm/)  # Chrome, and other Chromiums
        | updates\.push\.services\.mozilla\.com             # Firefox
        | [a-z0-9-]+\.push\.apple\.com                      # Safari
        | [a-z0-9-]+\.notify\.windows\.com                  # Edge
    )/[\w\-.~/:?=&%+]+""",
    re.ASCII | re.VERBOSE,
)
_SECONDS: Final = 10
# The service holds a message for so long for a device that is switched off.
_HELD_SECONDS: Final = 3 * DAY
_GONE: Final = (404, 410)
_BUSY: Final = (429, 503)
_RETRIES: Final = 2
# 16 bytes.
_AUTH: Final = re.compile(r"[\w-]{22}(==)?", re.ASCII)
_log = logging.getLogger(__name__)


def check(subscription: Subscribe) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not SERVICES.fullmatch(subscription.endpoint):
        raise Refusal(say("error-push-service"))
    try:
        point = _from_base64(subscription.p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise invalid("p256dh", "push-keys") from None
    if not _AUTH.fullmatch(subscription.auth):
        raise invalid("auth", "push-keys")


def public_key(signing_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _signer(signing_key).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def send(letter: Letter, signing_key: str) -> bool:
    """Waits for the service. Gives whether the subscription is worth keeping."""
    from pywebpush import WebPushException, webpush
    from requests import RequestException

    to = letter.to
    if not SERVICES.fullmatch(to.endpoint):
        return False
    try:
        with _session() as session:
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                _worded(letter),
                vapid_private_key=_signer(signing_key),
                vapid_claims={"sub": f"https://{to.site}"},
                ttl=_HELD_SECONDS,
                # A held message is replaced by a later one about the same room.
                headers={"Topic": letter.room, "Urgency": "high"},
                timeout=_SECONDS,
                requests_session=session,
            )
    except (WebPushException, RequestException) as failure:
        status = getattr(failure.response, "status_code", None)
        if status in _GONE:
            return False
        # The rest of the address is the subscriber's secret, and the failure's text has it.
        service = to.endpoint.split("/")[2]
        _log.warning("%s took no push message: %s", service, status or type(failure).__name__)
    return True


def _worded(letter: Letter) -> str:
    """What web/public/push.js shows."""
    title, body = (
        wording.render(say(message), letter.to.language, letter.game)
        for message in ("game-title", f"summons-{letter.about}")
    )
    told = {"title": title, "body": body, "language": letter.to.language}
    return json.dumps({**told, "room": letter.room, "waiting": letter.waiting})


def _signer(signing_key: str) -> "Vapid":
    from py_vapid import Vapid

    # Its strict check would refuse a server whose name has no dot.
    return Vapid(Vapid.from_raw(signing_key.encode()).private_key, conf={"no-strict": True})


def _session() -> "Session":
    """It goes straight to the address, and tries again only if the message cannot have arrived."""
    from requests import Session
    from requests.adapters import HTTPAdapter
    from urllib3 import Retry

    again = Retry(
        total=_RETRIES,
        read=False,
        other=0,
        allowed_methods=["POST"],
        status_forcelist=_BUSY,
        backoff_factor=1,
        respect_retry_after_header=False,
        raise_on_status=False,
    )
    session = Session()
    session.max_redirects, session.trust_env = 0, False
    session.adapters.update(dict.fromkeys(session.adapters, HTTPAdapter(max_retries=again)))
    return session


def _from_base64(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
