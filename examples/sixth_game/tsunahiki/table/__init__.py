"""What a person meets: notation, touches, refusals, previews and pictures."""
