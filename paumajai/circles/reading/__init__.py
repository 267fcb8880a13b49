"""What a circle's link shows. An allow-list: only `tonight` leads to a table."""
