"""The server's tables. They hold everything, replays and pictures too, so one backup is whole."""

from typing import Any, TypeVar
from unicodedata import normalize

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from chase.online.api import MAX_NAME

User = TypeVar("User", bound=AbstractBaseUser)


def name_key(name: str) -> str:
    """Names that differ only in case or in their letters' width are one name."""
    return normalize("NFKC", normalize("NFKC", name).strip().casefold())


class Site(models.Model):
    """One row."""

    secret = models.TextField(editable=False)
    title = models.CharField(max_length=60, default="Leaderboards")
    rules = models.TextField(blank=True, help_text="Plain text, shown on the About page.")
    video_places = models.PositiveSmallIntegerField(
        default=0, help_text="A new run needs a video link to take one of so many top places."
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return self.title


class Runners(BaseUserManager[User]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(key=name_key(username or ""))


class Runner(AbstractBaseUser):
    name = models.CharField(max_length=MAX_NAME, unique=True)
    key = models.TextField(unique=True, editable=False)
    joined = models.DateTimeField(default=timezone.now)
    is_staff = models.BooleanField("moderator", default=False)
    banned = models.BooleanField(default=False)

    objects = Runners()
    USERNAME_FIELD = "name"

    def save(self, *args: Any, **options: Any) -> None:
        """A new password signs out their games, whichever form or command set it."""
        changed = getattr(self, "_password", None) is not None
        super().save(*args, **options)
        if changed:
            self.tokens.all().delete()

    def get_absolute_url(self) -> str:
        return reverse("runner", args=[self.name])

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return not self.banned

    def has_perm(self, perm: str, obj: object = None) -> bool:
        """Moderators are all alike: each page of the admin says what they may do there."""
        return self.is_staff and not self.banned

    def has_module_perms(self, app_label: str) -> bool:
        return self.has_perm(app_label)


class Token(models.Model):
    """A game that is signed in. Only a hash of its token is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    runner = models.ForeignKey(Runner, models.CASCADE, related_name="tokens")
    made = models.DateTimeField(default=timezone.now)


class Usage(models.Model):
    """Something that counts toward a limit. It outlives a deleted run."""

    subject = models.CharField(max_length=80)
    at = models.DateTimeField(default=timezone.now)
    size = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = (models.Index(fields=["subject", "at"]),)


class Pack(models.Model):
    id = models.TextField(primary_key=True)
    title = models.TextField()
    credit = models.TextField()
    description = models.TextField()
    order = models.IntegerField()
    stamp = models.CharField(max_length=64)  # a hash of its files
    publisher = models.CharField(max_length=64)  # where it is installed; empty if it is shipped
    listed = models.BooleanField(default=True)

    class Meta:
        ordering = ("order", "id")

    def __str__(self) -> str:
        return self.title


class Board(models.Model):
    """A category as it plays in one version. Its entries are on its main or its assisted side."""

    class Kind(models.TextChoices):
        PACK = "pack"
        WORLD = "world"
        LEVEL = "level"
        WEEK = "week"

    name = models.TextField()
    lookup = models.TextField(db_index=True)  # its name as `typed_id` gives it
    key = models.CharField(max_length=32)  # the fingerprint of its levels
    current = models.BooleanField(default=True)  # until a level changes, or its pack goes
    kind = models.CharField(max_length=5, choices=Kind)
    gems = models.BooleanField(default=False)
    pack = models.ForeignKey(Pack, models.PROTECT, null=True, related_name="boards")
    world = models.TextField(default="")  # the name of a level's world's board
    order = models.IntegerField(default=0)  # in its pack
    title = models.TextField()
    place = models.TextField(default="")  # such as "Homing 3"
    description = models.TextField(default="")
    theme = models.TextField()
    cover = models.TextField()  # the level whose thumbnail stands for it
    levels = models.JSONField()  # each one's id, title and fingerprint
    medals = models.JSONField(default=dict)
    video_places = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="In place of the site's own figure."
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=["name", "key"], name="one_board_a_version"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("board", args=[self.name])


class Picture(models.Model):
    level = models.TextField()
    whole = models.BooleanField()  # all of its map, or else its thumbnail
    pack = models.ForeignKey(Pack, models.CASCADE)
    data = models.BinaryField()  # WebP

    class Meta:
        constraints = (models.UniqueConstraint(fields=["level", "whole"], name="one_picture"),)


class Run(models.Model):
    """An upload and its verdict. Ids rise with time, so the lower one wins a tie."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        ACCEPTED = "accepted"
        REFUSED = "refused"  # by a worker
        REJECTED = "rejected"  # by a moderator

    class Hold(models.TextChoices):
        """Why it does not rank until it has a video."""

        NONE = "", "No"
        PLACE = "place", "For its place"
        ASKED = "asked", "A moderator asked"

    runner = models.ForeignKey(Runner, models.CASCADE, related_name="runs")
    digest = models.CharField(max_length=64)  # of its file
    received = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=8, choices=Status, default=Status.QUEUED)
    reason = models.TextField(blank=True)

    turn = models.DateTimeField(default=timezone.now)  # its place in the queue
    attempts = models.PositiveSmallIntegerField(default=0)  # the latest holds the lease
    leased_until = models.DateTimeField(null=True)
    judged_with = models.CharField(max_length=64, default="")  # `catalogue.stamp` at a refusal

    board = models.ForeignKey(Board, models.PROTECT, null=True, related_name="runs", db_index=False)
    ticks = models.PositiveIntegerField(null=True)
    assisted = models.BooleanField(default=False)
    marks = models.CharField(max_length=80, default="")
    record = models.BooleanField(default=False)  # it took first place on a main board
    lookalike = models.BooleanField("same route as another's", default=False)
    hold = models.CharField("waits for a video", max_length=5, choices=Hold, default=Hold.NONE)
    video = models.URLField(max_length=300, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["runner", "digest"], name="one_upload"),)
        indexes = (
            models.Index(fields=["board", "runner"]),
            models.Index(fields=["turn"], condition=Q(status="queued"), name="the_queue"),
            models.Index(fields=["-id"], condition=Q(record=True), name="the_records"),
            models.Index(fields=["board"], condition=~Q(hold=""), name="the_held"),
        )

    def __str__(self) -> str:
        return f"run {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("run", args=[self.pk])


class RunFile(models.Model):
    """Apart from its run, so that lists read no replays. A refused run's is deleted."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="file")
    data = models.BinaryField()
    finding = models.BinaryField(default=b"")  # `finding.Win` as JSON


class Entry(models.Model):
    """A runner's best run on one side of a board. `ranking` keeps these true to the runs."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="entry")
    board = models.ForeignKey(Board, models.CASCADE, related_name="entries", db_index=False)
    side = models.PositiveSmallIntegerField()  # 1 if assisted: SQLite seeks no index by "NOT x"
    runner = models.ForeignKey(Runner, models.CASCADE, related_name="entries", db_index=False)
    ticks = models.PositiveIntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["runner", "board", "side"], name="one_entry_a_runner"),
        )
        indexes = (models.Index(fields=["board", "side", "ticks", "run"], name="the_ranks"),)


class Claim(models.Model):
    """Whose the inputs or the route of one win are. It outlives the run, or a copy could rank."""

    digest = models.CharField(max_length=32, primary_key=True)
    owner = models.CharField(max_length=32)  # see `claims`
