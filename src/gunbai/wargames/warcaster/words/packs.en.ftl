invalid-fury-attack = A Fury needs an attack, and no other cypher may have one.
