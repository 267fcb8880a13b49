"""The result image (戰績圖). Drawing shares nothing that changes, so any thread may do it."""

from paumajai.share.image.poster import draw_result

__all__ = ["draw_result"]
