lesson-shooting = はじめての射撃
lesson-shooting-1 = 机の上でロボット「AT」が戦い、最後まで残った陣営が勝ちます。あなたのATは青い{ name-badger }です。赤い{ name-trooper }に触れて「攻撃」を押しましょう。サイコロ1個で3以上なら命中です。
lesson-shooting-2 = 命中です！　敵の番が終わり、イニシアチブを振って次のターンが始まりました。各陣営は移動してから攻撃します。今の位置で十分なので「移動を終える」を押しましょう。
lesson-shooting-3 = { name-trooper }の輪を見ると、HPは残りわずかです。{ name-trooper }を攻撃して、とどめを刺しましょう。
lesson-shooting-done = 勝利です。移動、戦闘、白兵戦闘。どの陣営も、この順にフェイズを進めます。

lesson-moving = 歩行移動とRD移動
lesson-moving-1 = マス目はなく、距離はすべてcmで測ります。{ name-trooper }の近くの机に触れるか{ name-trooper }をドラッグして、「決定」を押しましょう。歩けるのは15cmですが、布の上は2倍かかり、本に登ると高さの分も加わります。
lesson-moving-2 = RD（ローラーダッシュ）移動なら、平らで何もない所に限り、ずっと遠くまで進めます。「RD」を選び、{ name-scout }のずっと前方に触れて決定しましょう。
lesson-moving-done = RD移動したATは、次の移動まで、撃つときも撃たれるときも命中に−1がつきます。

lesson-cover = 遮蔽
lesson-cover-1 = { name-trooper }は高い箱に隠れていて撃てません。箱の横の机に触れてみましょう。{ name-trooper }の上に数字が出れば、そこから撃てます。移動を決定してから、{ name-trooper }を攻撃してください。
lesson-cover-done = 部分遮蔽の目標や、実線の輪（有効射程）より遠い目標には−1がつきます。歩いた後に膝立ちになれば、低い物にも隠れやすくなります。

lesson-reacting = 反応と反撃
lesson-reacting-1 = { name-trooper }1号の攻撃が命中しましたが、相手の出目以上を振れたので反応できます。「その場で回避」を押しましょう。机に触れて決定すれば、5cmまで動きながら回避できます。
lesson-reacting-2 = 反応に成功するたびに、反撃もできます。「反撃」を押して、カービンで撃ち返しましょう。
lesson-reacting-3 = { name-trooper }2号の攻撃も命中し、また反応に成功しました。今度は「シールドで防御」を押しましょう。ダメージはシールドのHPで受けます。
lesson-reacting-done = いつもこううまくはいきません。同じフェイズに攻撃されるたび、反応チェックは−1ずつ不利になります。攻めるときは1体に集中しましょう。

lesson-volley = 宣言してから判定
lesson-volley-1 = サイコロを振る前に、陣営の攻撃をすべて宣言します。{ name-trooper }、{ name-raider }の順に触れて「攻撃」を押しましょう。
lesson-volley-2 = { name-scout }のショットガンは、目標から左右どちらかへ扇形に掃射します。{ name-raider }に触れ、{ name-lancer }も巻き込める向きを選んで攻撃しましょう。
lesson-volley-3 = { name-guard }のカービンは弾切れです。攻撃の代わりにマガジン交換や持ち替えができ、その武装は次のターンから使えます。「マガジン交換」を押しましょう。
lesson-volley-4 = 判定の順番は自陣営で決められます。先に撃たせたいATに触れましょう。
lesson-volley-done = 目標が先に倒れても、宣言した弾は消費します。倒れかけの敵を全員で狙うのは考えものです。

lesson-melee = 白兵戦
lesson-melee-1 = 赤い円は{ name-gunner }のZOCです。ここに入ると白兵戦になり、{ name-gunner }はバズーカを使えなくなります。「RD」を選び、円の中に触れて決定しましょう。
lesson-melee-2 = 白兵攻撃は、遮蔽やRD移動に関係なく3以上で命中します。{ name-gunner }に触れて、アックスで攻撃しましょう。
lesson-melee-3 = 白兵戦からは歩いて出られませんが、攻撃の後に4以上を出せば離脱できます。円の外の机に触れて決定しましょう。
lesson-melee-done = 大きな火器は白兵戦で封じられます。ただし、白兵戦に撃ち込むと味方に当たることがあります。

lesson-puzzle = 最終ターン
lesson-puzzle-1 = これが最終ターンで、{ name-marksman }が残れば防御側の勝ちです。{ name-marksman }のHPは2ですが、こちらの銃はどちらも弾切れ。このターンのうちに撃破する方法を見つけましょう。
lesson-puzzle-done = 格闘に弾は要りません。{ name-scout }の前には道が開けていました。さあ、最初の対戦に進みましょう。

diagram-deployment = 3陣営の布陣。それぞれ端から10cmの帯に並べます。3つ目の陣営はこれからです。
diagram-zones = 白い輪はA1が歩ける範囲で、B1のZOCに届きます。B2はヘビー級なのでZOCが広くなります。
diagram-shooting = B1は有効射程内、B2は最大射程内です。上の数字は目標値と、反応されずに命中する確率です。
diagram-cover = B1は丸見え、B2は本で部分遮蔽、B3は高い箱で完全遮蔽です。
diagram-spread = B1を狙った掃射の2つの扇。左へ振ればB2も巻き込みます。
diagram-blast = B1を狙った爆発はB2を巻き込みますが、B3には届きません。
diagram-smoke = A1はB1を撃てますが、B2はスモークに隠れています。
diagram-into-melee = B1を撃つと同じ確率でA2に当たります。B2への射線は白兵戦に遮られています。
