"""Brotli or gzip for text, so that the app is light without a proxy in front of it."""

from flask import Flask
from flask_compress import Compress


def install(app: Flask) -> None:
    app.config.update(
        COMPRESS_MIMETYPES=[
            *("text/html", "text/css", "text/csv", "text/javascript", "image/svg+xml"),
            *("application/json", "application/manifest+json"),
        ],
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_ALGORITHM_STREAMING=["gzip"],  # A stalled download would hold megabytes of Brotli.
        COMPRESS_LEVEL=4,
        COMPRESS_BR_WINDOW=18,
        COMPRESS_MIN_SIZE=860,  # Anything smaller fits one packet.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # No reply has an ETag.
    )
    Compress(app)
