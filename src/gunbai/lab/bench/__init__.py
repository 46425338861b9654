"""What `gunbai bench` times, ours and the yardsticks'."""
