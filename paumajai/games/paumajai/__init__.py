"""跑馬仔 (碰槓牌): mahjong in which only wins and kongs move points."""
