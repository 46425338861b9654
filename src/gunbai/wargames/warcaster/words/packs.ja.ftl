invalid-fury-attack = フューリーには attack が必要で、それ以外のサイファーには書けません。
