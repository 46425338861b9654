"""Kijō Sensen (机上戦線): skirmishes between model robots, called ATs, on a desk."""
