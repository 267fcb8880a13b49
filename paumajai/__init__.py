"""A live score keeper for 跑馬仔 and 港式 mahjong and 四川跑得快."""
