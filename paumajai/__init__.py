"""A live score keeper for mahjong and card games."""
