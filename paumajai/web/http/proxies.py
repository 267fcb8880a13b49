"""Which forwarded headers are believed."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix


def behind(proxies: int | None, app: WSGIApplication) -> WSGIApplication:
    """With no number given, only the scheme is believed, and only from a tunnel on this machine."""
    if proxies:
        return ProxyFix(_with_plain_address(app), x_for=proxies, x_proto=1)
    return _with_plain_address(app if proxies == 0 else _with_tunnel_scheme(app))


def _with_tunnel_scheme(app: WSGIApplication) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        peer = environ["REMOTE_ADDR"]
        is_local = peer.startswith("127.") or peer == "::1"
        if is_local and environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"
        return app(environ, start_response)

    return serve


def _with_plain_address(app: WSGIApplication) -> WSGIApplication:
    """A socket on `::` writes an IPv4 phone as ::ffff:A.B.C.D, and all of those share one /64."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["REMOTE_ADDR"] = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
        return app(environ, start_response)

    return serve
