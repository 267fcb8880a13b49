"""Who is watching what, and fan-out within and between processes."""
