"""Every address of the server."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path

from chase.online.api import PREFIX
from chase.server import problems
from chase.server.moderation import moderation
from chase.server.site import account, pages, run_page

urlpatterns = [
    path(PREFIX.lstrip("/"), include("chase.server.api")),
    path("", pages.home, name="home"),
    path("about", pages.about, name="about"),
    path("records", pages.records, name="records"),
    path("packs/<str:id>", pages.pack, name="pack"),
    path("boards/<path:name>", pages.board, name="board"),
    path("runners/<str:name>", pages.runner, name="runner"),
    path("thumbnails/<path:level>.webp", pages.picture, {"whole": False}, name="thumbnail"),
    path("maps/<path:level>.webp", pages.picture, {"whole": True}, name="map"),
    path("themes.css", pages.themes, name="themes"),
    path("runs/<int:id>", run_page.show, name="run"),
    path("runs/<int:id>/replay", run_page.replay, name="replay"),
    path("runs/<int:id>/video", run_page.video, name="video"),
    path("runs/<int:id>/delete", run_page.delete, name="delete-run"),
    path("join", account.join, name="join"),
    path("sign-in", account.sign_in, name="sign-in"),
    path("sign-out", LogoutView.as_view(), name="sign-out"),
    path("account", account.overview, name="account"),
    path("account/password", account.change_password, name="password"),
    path("account/delete", account.delete, name="delete-account"),
    path("reset/<uidb64>/<token>", account.reset_password, name="reset"),
    path("moderate/", moderation.urls),
]

handler400, handler403 = problems.bad_request, problems.forbidden
handler404, handler500 = problems.not_found, problems.server_error
