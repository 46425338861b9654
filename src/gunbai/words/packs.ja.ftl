pack-title = 自作データ
pack-term = パック
pack-about = パックは、このゲームのユニットやカードを変更するテキストファイルです。内蔵データをダウンロードして編集し、ここで選んでください。
pack-choose = パックを選ぶ
pack-download = 内蔵データをダウンロード
pack-remove = パックを外す
pack-in-use = 「{ $name }」で遊びます
pack-changes = { $section } の変更：{ $ids }
pack-adds = { $section } の追加：{ $ids }
pack-values = { $values }
pack-changes-nothing = 内蔵データと同じ内容です。
cli-pack = { $title }のパックです。
event-pack = この対局はパックを使用します（{ $count }項目を変更）。

invalid-pack-game = このパックは「{ $found }」用で、「{ $wanted }」では使えません。
invalid-pack-id = IDは60文字以内の文字、数字、アンダースコアで書いてください。
invalid-pack-fixed = この項目はパックでは変更できません。
invalid-pack-syntax = { $line }行目（「{ $text }」）をTOMLとして読めません：{ $cause }
