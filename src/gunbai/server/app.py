"""The page, and the routes that it calls. Those are under /internal/ and are not offered."""

import mimetypes
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.lab import pack_schema
from gunbai.lab.balance import brief
from gunbai.play.coach import jobs
from gunbai.play.database import Busy, StorageFailure, Unreachable
from gunbai.play.record import BOT
from gunbai.play.requests import OfKey
from gunbai.server import club, guards, hosting, metrics
from gunbai.server.desk import Desk, reply
from gunbai.server.own_bot import OwnBot
from gunbai.server.rates import TooFast
from gunbai.server.rooms import Rooms
from gunbai.server.storage import Folder, Storage
from gunbai.server.thinkers import Thinkers

PAGE = Path(__file__).with_name("page")
_STATUS: dict[type[Refusal], int] = {
    guards.Forbidden: 403,
    TooFast: 429,
    Busy: 503,
    Unreachable: 503,
    StorageFailure: 507,
}
# Python would otherwise believe Windows's registry, which may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def make_app(
    place: Path | Storage, hosted: bool = False, site: str | None = None, bot: OwnBot | None = None
) -> FastAPI:
    """A `Storage` is always hosted. `site` is a static site, to which links will then point."""
    desk = Desk(Folder(place) if hosted and isinstance(place, Path) else place)
    thinkers = Thinkers()
    rooms = Rooms(desk.storage, thinkers, desk) if desk.storage else None

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with rooms.running() if rooms else nullcontext():
            yield
        if bot is not None:
            bot.stop()
        thinkers.stop(wait=True)
        desk.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.middleware("http")
    async def guard(
        request: Request, proceed: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        began = time.monotonic()
        try:
            guards.check_sender(request, loopback_only=rooms is None)
            response = await proceed(request)
        except Refusal as refusal:
            response = JSONResponse({"refusal": refusal.to_json()}, _STATUS.get(type(refusal), 400))
        response.headers.update(guards.SECURITY_HEADERS)
        # Assets are named for their contents. Anything else may change with an update.
        is_asset = request.url.path.startswith("/assets/") and response.status_code == 200
        response.headers["Cache-Control"] = "max-age=31536000" if is_asset else "private, no-cache"
        if request.method == "GET" and request.url.path in ("/", "/index.html"):
            await desk.greet(request, response)
        metrics.HTTP_SECONDS.labels(response.status_code).observe(time.monotonic() - began)
        return response

    def is_healthy() -> bool:
        return rooms is None or rooms.is_healthy()

    @app.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        return PlainTextResponse("ok") if is_healthy() else PlainTextResponse("unavailable", 503)

    metrics.HEALTHY.set_function(is_healthy)
    if rooms is not None:
        app.include_router(hosting.routes(desk, rooms))
        app.include_router(club.routes(desk, rooms))
    app.include_router(_routes(desk, thinkers, rooms, site, bot))
    app.add_api_route("/schemas/{name}", _pack_schema)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    return app


def _pack_schema(name: str) -> JSONResponse:
    if (found := pack_schema.published().get(f"schemas/{name}")) is None:
        raise HTTPException(404)
    return JSONResponse(pack_schema.of(*found))


def _routes(
    desk: Desk, thinkers: Thinkers, rooms: Rooms | None, site: str | None, bot: OwnBot | None
) -> APIRouter:
    router, hosted = APIRouter(), rooms is not None

    @router.post("/internal/about")
    async def about(request: Request) -> Response:
        sender, params = await desk.read(request)
        served = {"hosted": hosted, "site": site, "bot": bot.name if bot else None}
        return reply({**await desk.call(sender, "about", params), **served})

    @router.post("/internal/think")
    async def think(request: Request) -> Response:
        sender, params = await desk.read(request)
        job = await desk.work(sender, lambda service: service.cpu_job(params))
        if job is None:
            return reply(await desk.call(sender, "open_match", params))
        if bot is not None and job["level"] == BOT:
            action = await bot.think(params["id"], job)
        else:
            action = await thinkers.choose(job, sender.profile)
        return reply(await desk.work(sender, lambda service: service.cpu_done(params, job, action)))

    @router.post("/internal/hints")
    @router.post("/internal/review")
    async def coach(request: Request) -> Response:
        """Of a match with an `id`, or a room with a `key`. The page never handles the job."""
        sender, body = await desk.read(request)
        params, plan = schema.read(body, JsonObject), f"plan_{Path(request.url.path).name}"
        if rooms is not None and "key" in params:
            key = schema.read({"key": params.pop("key")}, OfKey).key
            job = await rooms.clerk.do(rooms.hall.answer, key, plan, params)
        else:
            job = await desk.call(sender, plan, params)
        return reply(await thinkers.think(jobs.work, job, sender.profile))

    @router.post("/internal/play_trial")
    @router.post("/internal/sum_up_trial")
    async def trial(request: Request) -> Response:
        sender, params = await desk.read(request)
        job = {"name": Path(request.url.path).name, "params": params}
        return reply(await thinkers.think(brief.work, job, sender.profile))

    @router.post("/internal/{method}")
    async def call(method: str, request: Request) -> Response:
        return await desk.answer(request, method)

    return router
