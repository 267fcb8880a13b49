"""Which forwarded headers are believed."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix


def behind(proxies: int | None, app: WSGIApplication) -> WSGIApplication:
    """With no number given, only the scheme is believed, and only from a tunnel on this machine."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A socket on `::` writes an IPv4 phone as ::ffff:A.B.C.D, and all of those share one /64.
        peer = environ["REMOTE_ADDR"] = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
        scheme = environ["wsgi.url_scheme"]
        if proxies is None and (peer.startswith("127.") or peer == "::1"):
            scheme = environ.get("HTTP_X_FORWARDED_PROTO", scheme)
        # Traefik says `wss` for a socket, whose views hold links to pages.
        environ["wsgi.url_scheme"] = "https" if scheme in ("https", "wss") else "http"
        return app(environ, start_response)

    return ProxyFix(serve, x_for=proxies, x_proto=1) if proxies else serve
