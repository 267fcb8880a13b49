"""台灣牌: sixteen tiles as Hong Kong plays them, where a run of losses to one player grows (拉)."""
