"""A live score keeper for 跑馬仔 mahjong and 四川跑得快."""
