"""What the mahjong games share: winds, 流局, 詐糊, the dealer and streaks."""
