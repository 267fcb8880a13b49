"""Brotli or gzip for text, so that the app is light without a proxy in front of it."""

import gzip
import zlib
from collections.abc import Iterator
from functools import lru_cache

import brotli
from flask import Flask, Response, request
from werkzeug.http import parse_accept_header

# Anything smaller shares one packet with its headers.
SMALLEST = 860
# Levels: for data, which other tables wait on; for pages; for files that are compressed only once.
QUICK, PAGE, THOROUGH = 1, 4, 11

_TEXT_TYPES = {"application/json", "application/manifest+json", "image/svg+xml"}


def is_text(media_type: str) -> bool:
    return media_type.startswith("text/") or media_type in _TEXT_TYPES


@lru_cache(maxsize=32)
def _preferred(accept_encoding: str) -> str | None:
    return parse_accept_header(accept_encoding).best_match(("br", "gzip"))


def negotiate(response: Response) -> str | None:
    """The encoding that this request takes. Caches are told that the answer depends on it."""
    response.headers.add("Vary", "Accept-Encoding")
    return _preferred(request.environ.get("HTTP_ACCEPT_ENCODING", ""))


def compress(content: bytes, encoding: str, level: int) -> bytes:
    if encoding == "gzip":
        return gzip.compress(content, min(level, 9), mtime=0)
    # A window no wider than the content spares the encoder most of its set-up.
    window = min(max(len(content).bit_length(), 10), 22)
    return bytes(brotli.compress(content, quality=level, lgwin=window))


def compress_stream(pieces: Iterator[bytes], encoding: str) -> Iterator[bytes]:
    """Yields nothing empty, which would read as the end."""
    if encoding == "gzip":
        deflater = zlib.compressobj(QUICK, wbits=zlib.MAX_WBITS | 16)
        feed, finish = deflater.compress, deflater.flush
    else:
        encoder = brotli.Compressor(quality=QUICK, lgwin=16)
        feed, finish = encoder.process, encoder.finish
    yield from filter(None, map(feed, pieces))
    yield finish()


def _compress_response(response: Response) -> Response:
    match response.response:
        case [bytes(content)] if len(content) >= SMALLEST and response.status_code != 206:
            headers = dict(response.headers.to_wsgi_list())
            media_type = headers.get("Content-Type", "").partition(";")[0]
            is_plain_text = "Content-Encoding" not in headers and is_text(media_type)
            if is_plain_text and (encoding := negotiate(response)):
                level = PAGE if media_type == "text/html" else QUICK
                response.set_data(compress(content, encoding, level))
                response.headers.add("Content-Encoding", encoding)
    return response


def install(app: Flask) -> None:
    app.after_request(_compress_response)
