"""One trainer for every game: self-play, fitting, and a trial against the reigning weights."""
