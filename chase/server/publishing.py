"""Copies this computer's packs into the database, where all the server's processes find them."""

import hashlib
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from django.db import DataError, ProgrammingError, transaction

from chase.errors import ChaseError
from chase.level.load import load_info, load_level
from chase.level.medals import run_medal_times
from chase.level.rules import fingerprint
from chase.level.vocabulary import LevelInfo
from chase.packs import official
from chase.packs.catalogue import installed_packs, packs, typed_id
from chase.packs.category import Category, gems_title
from chase.packs.installed import packs_folder
from chase.packs.pack import GEMS, Pack, PackLevel, credit
from chase.render.thumbnails import SUFFIX, read_thumbnail
from chase.replay.storage import read_replay
from chase.server import models
from chase.server.catalogue import key_of
from chase.server.claims import claim_proofs
from chase.server.finding import Signature
from chase.server.models import Board, Picture
from chase.server.start import one_at_a_time
from chase.terminal import printable
from chase.tiled.properties import Types

PROOFS = ".chase", ".gems.chase"
INSTALLED_ORDER = 1000

log = logging.getLogger(__name__)
_lock = threading.Lock()
_published: list[Pack] | None = None


def publish_changes() -> None:
    """It costs next to nothing unless a pack has been installed or removed since the last call."""
    global _published
    with _lock:
        if (installed := installed_packs()) != _published:
            publish()
            _published = installed


def publish() -> None:
    here = hashlib.sha256(f"{socket.gethostname()} {packs_folder()!a}".encode()).hexdigest()
    with one_at_a_time():
        for order, pack in enumerate(own := packs()):
            shipped = pack.origin == "shipped"
            try:
                _publish(pack, order if shipped else INSTALLED_ORDER, "" if shipped else here)
            except (ChaseError, OSError, DataError, ProgrammingError) as error:
                log.error("The pack %s is left as it was: %s", pack.id, error)
        gone = models.Pack.objects.filter(publisher=here, listed=True)
        for row in gone.exclude(id__in=[pack.id for pack in own]):
            withdraw(row)


@transaction.atomic
def withdraw(pack: models.Pack) -> None:
    """Its runs stay, and its boards return with it."""
    models.Pack.objects.filter(pk=pack.pk).update(listed=False, stamp="")
    pack.boards.update(current=False)


def _publish(pack: Pack, order: int, publisher: str) -> None:
    stamp = _stamp(pack)
    if models.Pack.objects.filter(id=pack.id, stamp=stamp).exists():
        return
    boards, proofs = list(_boards(pack)), list(_proofs(pack))
    thumbnails = [
        Picture(level=level.id, whole=False, pack_id=pack.id, data=path.read_bytes())
        for level in pack.levels
        if read_thumbnail(path := level.path.with_suffix(SUFFIX))
    ]
    title, by, description = map(printable, (pack.title, credit(pack), pack.description))
    row = models.Pack(pack.id, title, by, description, order, stamp, publisher)
    kept = {"id", "name", "key", "video_places"}
    changing = [field.name for field in Board._meta.fields if field.name not in kept]
    with transaction.atomic():
        row.save()
        row.boards.update(current=False)
        Board.objects.bulk_create(
            boards, update_conflicts=True, unique_fields=["name", "key"], update_fields=changing
        )
        Picture.objects.filter(pack=row).delete()
        Picture.objects.bulk_create(thumbnails, batch_size=50)
        claim_proofs(proofs)
    log.info("The pack %s has %d boards", pack.id, len(boards))


def _stamp(pack: Pack) -> str:
    digest = hashlib.sha256(version("chase").encode() + official.LISTING.read_bytes())
    digest.update(ascii(pack).encode())
    for level in pack.levels:
        for path in (level.path, *(level.path.with_suffix(end) for end in (SUFFIX, *PROOFS))):
            digest.update(path.read_bytes() if path.is_file() else b"")
    return digest.hexdigest()


def _proofs(pack: Pack) -> Iterator[Signature]:
    paths: list[Path] = [level.path.with_suffix(end) for level in pack.levels for end in PROOFS]
    for path in paths:
        with suppress(ChaseError):
            yield from (
                Signature.of(one) for one in read_replay(path).tries if one.outcome == "won"
            )


def _read(
    entry: PackLevel, projects: dict[Path, Types]
) -> tuple[LevelInfo, dict[str, tuple[str, str]]]:
    """Its properties, and its title and fingerprint by its id: with all gems too, if it has any."""
    if entry.shipped:
        listed = official.listing().levels
        if entry.id not in listed:
            raise ChaseError(f"{entry.id} is not in the game's list of official levels.")
        ids = entry.id, entry.id + GEMS
        return load_info(entry.path, projects), {id: listed[id] for id in ids if id in listed}
    level = load_level(entry.path)
    versions = {entry.id: level}
    if (gemmed := level.with_all_gems()) is not level:
        versions[entry.id + GEMS] = gemmed
    info = level.look.info
    return info, {id: (info.title or id, fingerprint(one.rules)) for id, one in versions.items()}


def _boards(pack: Pack) -> Iterator[Board]:
    infos: dict[str, LevelInfo] = {}
    known: dict[str, tuple[str, str]] = {}
    projects: dict[Path, Types] = {}
    for level in pack.levels:
        infos[level.id], versions = _read(level, projects)
        known |= versions

    listed = [(Board.Kind.PACK, Category.of_pack(pack), pack.worlds[0], "", pack.description)]
    for world in pack.worlds:
        if world.id:
            group = Category.of_world(pack, world)
            listed.append((Board.Kind.WORLD, group, world, pack.title, world.description))
        listed += [
            (Board.Kind.LEVEL, Category.of_level(one), world, one.place, infos[one.id].hint)
            for one in world.levels
        ]

    for order, (kind, category, world, place, description) in enumerate(listed):
        plain = [level.id for level in category.levels]
        gemmed = [id + GEMS if id + GEMS in known else id for id in plain]
        for gems in (False, True)[: 1 + (gemmed != plain)]:
            levels = [(id, *known[id]) for id in (gemmed if gems else plain)]
            name = category.name + GEMS * gems
            yield Board(
                name=name,
                lookup=typed_id(name),
                key=key_of(levels),
                kind=kind,
                gems=gems,
                pack_id=pack.id,
                world=Category.of_world(pack, world).name,
                order=order,
                title=gems_title(printable(category.title or known[plain[0]][0]), gems),
                place=printable(place),
                description=printable(" ".join(description.split())),
                theme=infos[plain[0]].theme if kind == Board.Kind.LEVEL else world.theme,
                cover=plain[0],
                levels=levels,
                medals={} if gems else run_medal_times([infos[id] for id in plain]),
            )
