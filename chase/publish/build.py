"""Checks a pack's folder, and builds its `.chasepack`."""

import io
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from chase.errors import ChaseError
from chase.level.checks import examine
from chase.level.load import load_level
from chase.level.problems import Problem, Reporter, refusal
from chase.level.rules import fingerprint
from chase.packs.archive import MAX_MEMBERS, MAX_PACKED, MAX_UNPACKED, MIB
from chase.packs.catalogue import exists, own_manifest, pack_in, taken_ids
from chase.packs.manifest import MANIFEST, Manifest, default_manifest, manifest_text, read_heading
from chase.packs.pack import Pack
from chase.publish.bundle import Bundle, MapFiles
from chase.publish.proofs import ALL_GEMS, WIN, NoProofError, proven
from chase.render.thumbnails import SUFFIX, draw_thumbnail
from chase.replay.storage import encode
from chase.tiled.seal import SEAL
from chase.workers import each_apart

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[float], object]  # it is told the share that is done
EPOCH = 1980, 1, 1, 0, 0, 0  # a zip's earliest date


@dataclass
class Build:
    problems: list[Problem]
    data: bytes = b""  # none if there are errors
    from_outside: list[Path] = field(default_factory=list)
    levels: int = 0


class _Checked(NamedTuple):
    problems: list[Problem]
    files: MapFiles | None = None
    key: str = ""
    proofs: tuple[str, ...] = ()  # their endings


def manifest_to_pack(folder: Path) -> Manifest:
    """A folder that has none is named after itself. Raises ChaseError."""
    if not folder.is_dir():
        raise ChaseError(f"{folder}: this is not a folder. Name the one that has your maps.")
    if exists(folder / MANIFEST):
        return own_manifest(folder)
    manifest = read_heading(folder, default_manifest(folder.resolve().name).encode())
    if manifest.id in taken_ids():
        raise ChaseError(
            f"{folder}: its name is one of the game's own ids.\n"
            f"Give it another in a {MANIFEST}, which `chase new FOLDER --pack` makes."
        )
    return manifest


def build(folder: Path, manifest: Manifest, progress: Progress) -> Build:
    """Each level is checked and proved where it lies, and again as it is in the pack."""
    maps = [level.path for level in Pack.of(manifest, folder, "own", {}).levels]
    checks = list(_each(_check, maps, lambda share: progress(share / 2)))
    problems = [problem for check in checks for problem in check.problems]
    try:
        bundle = Bundle(folder, [check.files for check in checks if check.files])
        problems += bundle.problems
        if any(problem.severity == "error" for problem in problems):
            return Build(problems)
        with tempfile.TemporaryDirectory() as name:
            (draft := Path(name).resolve()).joinpath(SEAL).touch()
            (draft / MANIFEST).write_bytes(manifest_text(manifest, folder).encode())
            for inside, data in bundle.files():
                (draft / inside).parent.mkdir(parents=True, exist_ok=True)
                (draft / inside).write_bytes(data)
            packed = [level.path for level in pack_in(draft).levels]
            jobs = list(zip(maps, packed, checks, strict=True))
            for error in _each(_finish, jobs, lambda share: progress((1 + share) / 2)):
                if error:
                    raise ChaseError(error)
            return Build(problems, _zipped(draft, folder), bundle.from_outside, len(maps))
    except OSError as error:
        raise ChaseError(
            f"{error.filename or folder}: cannot be packed: {error.strerror}."
        ) from None


def _each(
    work: Callable[[Job], Result], jobs: Sequence[Job], progress: Progress
) -> Iterator[Result]:
    def died(*_: object) -> Result:
        raise ChaseError("a map's process was ended, perhaps for lack of memory. Try with more.")

    for done, result in enumerate(each_apart(work, jobs, died), 1):
        progress(done / len(jobs))
        yield result


def _check(path: Path) -> _Checked:
    try:
        level, problems = examine(path, alone=False)
    except ChaseError as error:
        return _Checked([refusal(error, str(path))])
    if any(problem.severity == "error" for problem in problems):
        return _Checked(problems)
    report, proofs = Reporter(problems, str(path)), []
    for ending in (WIN, ALL_GEMS):
        try:
            proven(level, path.with_suffix(ending))
            proofs.append(ending)
        except NoProofError as error:
            if ending == WIN:
                fix = "Run `chase playtest --write` on it, or put a replay of your own win there."
                report.error(str(error), fix)
            elif path.with_suffix(ending).exists():
                report.warn(f"{error}, so it is left out", "Record it again.")
    return _Checked(problems, MapFiles.of(level), fingerprint(level.rules), tuple(proofs))


def _finish(job: tuple[Path, Path, _Checked]) -> str:
    """Puts a packed map's proofs and thumbnail beside it. Returns the error, if there is one."""
    original, packed, checked = job
    try:
        if fingerprint((level := load_level(packed)).rules) != checked.key:
            raise ChaseError("it would play otherwise in the pack. Was it saved meanwhile?")
        for ending in checked.proofs:
            replay = proven(level, original.with_suffix(ending))
            packed.with_suffix(ending).write_bytes(encode(replay))
        packed.with_suffix(SUFFIX).write_bytes(draw_thumbnail(packed))
    except (ChaseError, OSError) as error:
        return f"{original}: cannot be packed: {error}"
    return ""


def _zipped(draft: Path, folder: Path) -> bytes:
    """With nothing of this computer: no dates, owners or permissions."""
    members = {path.relative_to(draft).as_posix(): path for path in draft.rglob("[!.]*")}
    files = {name: path for name, path in sorted(members.items()) if path.is_file()}
    _limit(folder, len(members), MAX_MEMBERS, f"{MAX_MEMBERS:,} files and folders")
    size = sum(path.stat().st_size for path in files.values())
    _limit(folder, size, MAX_UNPACKED, f"{MAX_UNPACKED // MIB} MiB, unpacked")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, path in files.items():
            info = zipfile.ZipInfo(name, EPOCH)
            info.create_system, info.external_attr = 3, 0o100644 << 16
            archive.writestr(info, path.read_bytes(), zipfile.ZIP_DEFLATED)
    _limit(folder, file.tell(), MAX_PACKED, f"{MAX_PACKED // MIB} MiB")
    return file.getvalue()


def _limit(folder: Path, amount: int, most: int, words: str) -> None:
    if amount > most:
        raise ChaseError(f"{folder}: the pack is past the limit of {words}. Split it.")
