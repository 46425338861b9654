pack-title = 自作データ
pack-term = パック
pack-about = パックは、このゲームのユニットやカードを変更・追加します。いくつでも同時にオンにできます。
pack-download = 内蔵データをダウンロード
pack-in-use = 「{ $name }」で遊びます
pack-changes = { $section } の変更：{ $ids }
pack-left-out = 誤りがあるため除いた行：{ $places }
pack-adds = { $section } の追加：{ $ids }
pack-values = { $values }
pack-changes-nothing = 内蔵データと同じ内容です。
cli-pack = { $title }のパックです。
event-pack = この対局はパックを使用します（{ $count }項目を変更）。

invalid-pack-game = このパックは「{ $found }」用で、「{ $wanted }」では使えません。
invalid-pack-id = IDは60文字以内の文字、数字、アンダースコアで書いてください。
invalid-pack-new-id = 新しい項目のIDは、半角の英小文字で始め、英小文字・数字・アンダースコアで書いてください。名前（name）は自由です。
invalid-pack-misspelt = 「{ $value }」はありません。「{ $meant }」の誤りではありませんか。このIDで項目を追加するには、名前（name）を付けてください。
invalid-pack-id-taken = このIDは、このゲームのほかのものに使われています。別のIDにしてください。
invalid-pack-fixed = この項目はパックでは変更できません。
invalid-pack-syntax = { $line }行目（「{ $text }」）をTOMLとして読めません：{ $cause }

## The keys of a pack, for its JSON Schema

pack-key-game = このパックの対象ゲーム。
pack-key-version = 形式のバージョン。
pack-key-pack-name = プレイヤーに表示されるパックの名前。
pack-key-name = 名前。省くと、組み込みの名前かIDで呼ばれます。
pack-key-name_ja = 日本語の名前。
pack-key-picture = game-icons.net のアイコン名、または1〜2文字の漢字。
