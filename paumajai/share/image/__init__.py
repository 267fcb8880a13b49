"""The result image (戰績圖)."""

from paumajai.share.image.poster import draw_result

__all__ = ["draw_result"]
