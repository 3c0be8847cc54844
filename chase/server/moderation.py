"""The moderators' pages: Django's admin, where nothing is edited that `ranking` must keep true."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.contrib.admin.models import LogEntry
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlsafe_base64_encode

from chase.replay.clock import format_time
from chase.server import accounts, ranking
from chase.server.models import Board, Pack, Run, Runner, Site
from chase.server.publishing import withdraw

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class Moderation(admin.AdminSite):
    """Passwords are typed only on the site's own pages, which count wrong ones."""

    site_header = site_title = "chase moderation"
    index_title = "Moderation"
    enable_nav_sidebar = False

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not request.user.is_authenticated:
            return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
        if not self.has_permission(request):
            raise PermissionDenied
        return redirect("admin:index")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("password")


moderation = Moderation()
moderation.disable_action("delete_selected")


class Fixed(ModelAdmin):
    """Its rows are neither added nor deleted here."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def report(self, request: HttpRequest, done: list[Any], what: str) -> None:
        for row in done:
            self.log_change(request, row, what)
        level = messages.SUCCESS if done else messages.WARNING
        self.message_user(
            request, f"{what}: {', '.join(map(str, done)) or 'none could be'}.", level
        )


class ReadOnly(Fixed):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReasonForm(ActionForm):
    reason = forms.CharField(label="Reason, for a rejection:", max_length=300, required=False)


@admin.register(Run, site=moderation)
class Runs(ReadOnly):
    list_display = ("id", "page", "runner", "board", "time", "status", "notes", "link", "received")
    list_filter = ("status", "record", "lookalike", "hold", "assisted")
    list_select_related = ("runner", "board")
    search_fields = ("=runner__name", "=board__name")
    search_help_text = "A runner’s whole name, in quotes if it has a space, or a board’s."
    fields = ("page", "runner", "board", "time", "status", "reason", "notes", "link", "received")
    action_form = ReasonForm
    actions = ("reject", "reject_stolen", "reinstate", "ask_for_video", "waive_video")

    def page(self, run: Run) -> str:
        return format_html('<a href="{}">Open</a>', run.get_absolute_url())

    @admin.display(ordering="ticks")
    def time(self, run: Run) -> str:
        return "" if run.ticks is None else format_time(run.ticks)

    def notes(self, run: Run) -> str:
        flags = {"record": run.record, "same route": run.lookalike, "needs a video": run.hold}
        return ", ".join([*run.marks.split(), *(name for name, on in flags.items() if on)])

    @admin.display(description="video")
    def link(self, run: Run) -> str:
        return run.video and format_html('<a href="{}" rel="noreferrer">Watch</a>', run.video)

    @admin.action(description="Reject")
    def reject(self, request: HttpRequest, runs: QuerySet[Run], stolen: bool = False) -> None:
        reason = " ".join(request.POST.get("reason", "").split()) or "no reason was given."
        done = [run for run in runs if ranking.reject(run, reason, stolen)]
        self.report(request, done, f"Rejected ({reason})")

    @admin.action(description="Reject as stolen, so that its real runner can send it")
    def reject_stolen(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        self.reject(request, runs, stolen=True)

    @admin.action(description="Undo a rejection")
    def reinstate(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        self.report(request, list(filter(ranking.reinstate, runs)), "Reinstated")

    @admin.action(description="Take off the board until it has a new video link")
    def ask_for_video(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        done = [run for run in runs if ranking.hold_for_video(run, True)]
        self.report(request, done, "Asked for a video")

    @admin.action(description="Let it rank with no video")
    def waive_video(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        done = [run for run in runs if ranking.hold_for_video(run, False)]
        self.report(request, done, "Needs no video")


@admin.register(Runner, site=moderation)
class Runners(ReadOnly):
    """No moderator can act on another: only the operator makes and unmakes them."""

    list_display = fields = ("name", "joined", "is_staff", "banned")
    list_filter = ("banned", "is_staff")
    search_fields = ("name",)
    ordering = ("-id",)
    actions = ("ban", "unban", "reset_password")

    @admin.action(description="Ban")
    def ban(self, request: HttpRequest, runners: QuerySet[Runner], banned: bool = True) -> None:
        for runner in (done := list(runners.filter(is_staff=False))):
            ranking.set_banned(runner.pk, banned)
        self.report(request, done, "Banned" if banned else "No longer banned")

    @admin.action(description="Lift a ban")
    def unban(self, request: HttpRequest, runners: QuerySet[Runner]) -> None:
        self.ban(request, runners, banned=False)

    @admin.action(description="Reset the password")
    def reset_password(self, request: HttpRequest, runners: QuerySet[Runner]) -> None:
        for runner in (done := list(runners.filter(is_staff=False))):
            accounts.set_password(runner, None)
            parts = (
                urlsafe_base64_encode(b"%d" % runner.pk),
                default_token_generator.make_token(runner),
            )
            link = request.build_absolute_uri(reverse("reset", args=parts))
            self.message_user(
                request, f"Give {runner} this link. It works once, for 3 days: {link}"
            )
        self.report(request, done, "Password reset")


class VideoRule(Fixed):
    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)

    def response_change(self, request: HttpRequest, obj: Model) -> HttpResponse:
        ranking.release_holds()
        return super().response_change(request, obj)


@admin.register(Board, site=moderation)
class Boards(VideoRule):
    list_display = ("name", "title", "kind", "current", "video_places")
    list_filter = ("kind", "current", "pack")
    search_fields = ("name", "title")
    ordering = ("pack__order", "pack_id", "order", "name")
    readonly_fields = ("name", "title")
    fields = (*readonly_fields, "video_places")


@admin.register(Site, site=moderation)
class Settings(VideoRule):
    list_display = ("title", "video_places")
    fields = ("title", "rules", "video_places")


@admin.register(Pack, site=moderation)
class Packs(ReadOnly):
    list_display = fields = ("id", "title", "credit", "listed")
    actions = ("withdraw",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return Pack.objects.exclude(publisher="")

    @admin.action(description="Withdraw, until a server that has it installed starts")
    def withdraw(self, request: HttpRequest, packs: QuerySet[Pack]) -> None:
        for pack in (done := list(packs)):
            withdraw(pack)
        self.report(request, done, "Withdrawn")


@admin.register(LogEntry, site=moderation)
class Log(ReadOnly):
    list_display = fields = ("action_time", "user", "object_repr", "get_change_message")
