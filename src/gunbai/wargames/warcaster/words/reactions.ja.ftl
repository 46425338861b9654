## The decisions that rules bring

prompt-rule = { NAME($effect) }：{ $asked }
prompt-offer = { actor }で{ $cost ->
        [spike] スパイクしますか？
       *[free] 使いますか？
    }
prompt-reroll = { actor }で{ $cost ->
        [spike] スパイクして、
       *[free] {""}
    }{ $when ->
        [rolled_attack] アタック
        [rolled_damage] ダメージ
       *[other] ディフェンス
    }ロールを振り直しますか？「常に使う」は失敗したロールだけを振り直します。
prompt-keep = { actor }で{ $cost ->
        [spike] スパイクして、
       *[free] {""}
    }{ NAME($cypher) }の失効を防ぎますか？
prompt-absorb = { actor }は{ $count }ダメージを受けます。スパイクして1点減らしますか？
prompt-pick = { $deed ->
        [destroy] 破壊するモデル
        [intercept] 代わりにヒットを受けるモデル
       *[other] 光っているモデル
    }を選んでください。
prompt-reposition = { actor }を{ $inches }″以内に再配置できます。
prompt-attack = { actor }は{ $count ->
        [1] {""}
       *[other] あと{ $count }回
    }攻撃できます。
prompt-arc = { actor }のアークを1点ずつ{ $count ->
        [1] チャージ
        [0] チャージまたは除去
       *[other] 除去
    }できます。
prompt-card = { $deed ->
        [retrieve] 手札に戻す捨て札を選んでください。
        [channel] { actor }を通してフューリーを使えます。
       *[other] 捨てるサイファーを選んでください。
    }
prompt-rule-gate = { actor }の5″以内にヴォイドゲートを設置できます。
prompt-manoeuvre = { actor }：マニューバーを使うなら先に選び、それから移動と攻撃を行います。
prompt-replace = { actor }と置き換えるソロをリザーブから選んでください。
button-accept = 使う
button-always = 常に使う
button-never = 常に使わない
button-end-arc = 終了
choice-use = 使う
choice-accept = 使う
choice-pick = 選ぶ
choice-choose = 選ぶ
choice-give = 預ける
order-use = { actor }が{ NAME($spike) }を使う
order-ask = 再び確認する
order-pick = { actor }を選ぶ
order-choose = { NAME($card) }を選ぶ
order-give = { NAME($card) }をアデプトに預ける
standing-answers = 確認しないルール
answer-always = { NAME($effect) }：常に使う
answer-never = { NAME($effect) }：常に使わない
how-to-be-asked = チャージの際に取り消せます。
how-to-attack = 光っている敵に触れると確率が出ます。
rule-roll = { actor }のルールによるロール
event-used = { actor }は{ NAME($effect) }を使いました。
event-triggered = { actor }の{ NAME($effect) }が誘発しました。
event-always = { actor }は今後{ NAME($effect) }を常に使います。
event-never = { actor }は今後{ NAME($effect) }を使いません。
event-ask = { SEAT($seat) }は再びすべてのルールを確認します。
event-rolled = { actor }のロールは{ $amount }ストライク。
event-rerolled = { actor }が振り直します。
event-intercepted = { actor }が代わりにヒットを受けました。
event-readied = { actor }のアクティベーショントークンを除去しました。
event-dispelled = { actor }の{ NAME($effect) }が失効しました。
event-repaired = { actor }はダメージを{ $amount }点回復しました。
event-wounded = { actor }は{ $amount }ダメージを受けました。
event-repositioned = { actor }を再配置しました。
event-replaces = { actor }が代わりに現れました。
event-retrieved = { SEAT($seat) }は{ NAME($cypher) }を手札に戻しました。
event-gave = { SEAT($seat) }は{ NAME($cypher) }をアデプトに預けました。
event-showed = { SEAT($seat) }は相手に手札を見せました。
event-showed-secret = { SEAT($seat) }は手札を見せました：{ NAME($cyphers) }。
refusal-barred-target = その攻撃ではそのモデルを対象にできません。
refusal-disarmed = このアクティベーションでは攻撃できません。
refusal-rooted = このアクティベーションでは前進できません。
refusal-wrong-weapon = この攻撃にその武器は使えません。
refusal-not-now = その能力の条件を満たしていません。
refusal-nobody-to-choose = その能力を使える相手がいません。
refusal-not-a-choice = それはこのルールの選択肢にありません。
refusal-no-manoeuvre = マニューバーは移動や攻撃の前に1つだけ使えます。
refusal-no-adept = サイファーを預けられるアデプトが盤上にいません。
refusal-no-answers = 「常に」の回答はありません。
refusal-no-escort = ルールが指定する味方の{ $limit }″以内に展開しなければなりません。
refusal-placed-too-far = そこは{ $measured }″離れています。上限は{ $limit }″です。
refusal-wrong-squad = そのアタッチメントはそのスカッドに合流できません。
invalid-deed-when = 「{ $deed }」は when = 「{ $when }」では行えません。
invalid-attack-in-attack = ルールによる攻撃は「{ $value }」を持てません。モードや同様の攻撃を含むためです。
