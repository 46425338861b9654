pack-section-coins = 組み込みのユニットのコインの枚数。
pack-section-units = 既存の能力・特性・制限を組み合わせたユニット。新しいユニットは、どのセットにも加わります。
pack-key-profile-coins = コインの枚数。2枚は袋に入れて始めます。
pack-key-profile-tactic = そのコインで使う能力。なくてもかまいません。
pack-key-profile-attributes = コインを使わずに働く特性。
pack-key-profile-restrictions = できないことと、能力を使う条件。
