## The library of packs

library-link = パック
library-title = { $title }のパック
library-about = パックは、このゲームのユニットやカードを変更したり、自作のものを追加したりします。オンにしたパックは、設定して始める対局と編成画面で使われます。
library-by-hand = 内蔵データをもとにテキストエディタでパックを書き、取り込むこともできます。
library-open = パックを作る・編集する
library-back = パックの一覧に戻る
library-new = 新しいパック
library-new-name = マイパック{ $number }
library-size = 変更{ $changes }件・追加{ $adds }件
library-edit = 編集
library-edit-named = 「{ $name }」を編集
library-quoted = 「{ $name }」
library-clash = { $entry }は{ $others }と「{ $last }」で変更されています。「{ $last }」の内容が使われます。
library-more-clashes = ほかに{ $count }件あります。
library-about-clashes = 最後にオンにしたパックが優先されます。
library-unplayable = オンのパックはこのままでは遊べません。直すか、オフにしてください。
library-is-on = 対局で使う
library-rename = 名前を変更
library-export = 書き出す
library-entries = このパックの内容
library-empty = まだ何もありません。下から選んで変更するか、新しく追加してください。
library-catalogue = 変更・追加する
library-search = 名前で検索
library-add = ＋ 新しく追加
library-none-found = その名前の項目はありません。
library-more-entries = ほかに{ $count }件あります。検索で絞り込んでください。
library-added = 追加
library-changed = 変更
library-needs-mending = このパックで遊ぶには、次を直してください：
library-new-entry = { $section }を追加
library-card = カードの表示
library-no-card = 誤りがなくなると、ここにカードが表示されます。
library-id = ID
library-about-id = デッキやほかの項目から呼ぶための英字名です。このままでもかまいません。
library-copy = コピーして新しく作る
library-restore = 内蔵の内容に戻す
library-ask-restore = 「{ $name }」への変更を取り消しますか？
library-save = パックに保存
library-mend-first = 赤い欄を直すと保存できます。
library-value = { $label }：{ $value }
library-truth = { $value ->
    [true] はい
   *[false] いいえ
}
error-pack-gone = このパックはもう保存されていません。
error-pack-name-taken = 「{ $name }」という名前のパックはすでにあります。
error-library-full = 保存できるパックは、ゲームごとに{ $most }個までです。先にどれかを削除してください。

## An entry’s form

form-more = ＋ ほかの設定…
form-add = ＋ 追加
form-add-to = { $label }を追加
form-remove = { $label }を取り除く
form-key = ID
form-key-for = { $label }に追加するID
form-item = { $label }（{ $number }）
form-other = ほかの語を入力…
form-unset = （なし）
form-kind = { $type ->
    [array] 自分で並べる
    [object] 詳しく指定
    [string] 語句
    [boolean] はい・いいえ
   *[number] 数値
}
form-find-picture = 絵を検索するか、漢字を入力
form-picture-example = 英語で検索（sword）、または漢字（龍）
form-no-picture = 見つかりません。別の英単語か、1〜2文字の漢字を入力してください。

## The short balance report

trial-title = バランスを調べる
trial-about = CPU同士が約{ $seconds }秒、対局して、このパックの影響を調べます。
trial-not-ready = パックに項目があり、誤りがなければ、CPUで試せます。
trial-start = テストする
trial-settings = テストの設定
trial-progress = { $games }局が終了
trial-finishing = 残りの対局を終えています…
trial-verdict-unflagged = 強すぎるもの・弱すぎるものは見つかりません
trial-about-settings = ここで編成を選ばなければ、テストが自動で選びます。
trial-reset = 設定を元に戻す
trial-verdict-few = 局数が少なく、まだ判断できません
trial-verdict-moved = はっきりした違いが出ました
trial-verdict-same = 何も変わりませんでした
trial-verdict-unsure = 勝敗へのはっきりした影響は見られません
trial-strong = { $name }は強すぎるようです。
trial-weak = { $name }は弱すぎるようです。
trial-shift-holder = { $name }を配られた側の勝率は{ $after }%です（パックなしでは{ $before }%）。
trial-shift-first_player = 先手の勝率が{ $before }%から{ $after }%に変わりました。
trial-shift-rounds = 1局の長さが{ $before }ラウンドから{ $after }ラウンドに変わりました。
trial-idle-absent = { $names }：対局に使われた編成・デッキ・セットのどれにも入っていません。どれかに入れるか、「テストの設定」で選んでください。
trial-idle-unchosen = { $names }：どの対局の設定でも選ばれていません。「テストの設定」で選んでください。
trial-changed = { $games }局のうち{ $changed }局で、パックによって展開が変わりました。
trial-use = { $name }：手にした{ $held }回のうち{ $used }回で使われ、使った側の勝率は{ $score }%でした。
trial-held = { $name }：これを持っていた側（{ $held }回）の勝率は{ $score }%でした。
trial-setting = すべての対局を「{ $name }」で行いました。
trial-overall = 先手の勝率は{ $score }%（実際はおそらく{ $low }〜{ $high }%）、1局は平均{ $rounds }ラウンドでした。
trial-compared = パックありとなしで{ $games }局ずつ対局しました。引き分けは0.5勝と数えます。
trial-alone = パックありで{ $games }局対局しました。追加した項目を使うため、パックなしとの比較はしていません。引き分けは0.5勝と数えます。
trial-random = 編成はランダムです。
trial-few = 局数が少ないため、ごく大きな変化しか分かりません。
trial-caveat = 短いテストでは小さな変化は見つかりません。また、早指しのCPUと人とでは結果が違うこともあります。
error-trial-too-slow = この端末では対局に時間がかかりすぎます。「テストの設定」で小さな対局にするか、書き出したパックを gunbai balance で調べてください。
