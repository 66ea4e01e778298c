### Japanese. Model-translated, and no native speaker has reviewed it.
### Form of address: polite です・ます in sentences, and nouns or plain verbs on buttons.

title = ゴルフ
summary = 9ホールのミニゴルフ

## Counts. Other phrases use these by name, as in { strokes }. Where your grammar needs another
## form, write it out in that phrase, with the same blank.

strokes = { $strokes }打
holes = { $holes }ホール
distance =
    { $metres ->
        [0] 50センチ
       *[other] { $metres }メートル
    }
degrees = { $degrees }度
against-par =
    { $side ->
        [under] { $gap }アンダー
        [over] { $gap }オーバー
       *[level] イーブンパー
    }
square = { $column }{ $row }
numbered-hole = { $number }番、{ $name }

## The title screen, Help and Settings

help = できるだけ少ない打数で、カップインを目指してください。ねらいを決めてから、強さを選びます。ボールは壁や反射板ではね返り、坂で流され、砂で遅くなります。池に落ちると1打加算されます。「取り消し」は、いつでもペナルティーなしで使えます。
play = プレイ
continue = 続きから
continue-at = { $course }、{ $hole }番ホール
continue-as-it-was = 編集前の{ $course }、{ $hole }番ホール
courses = コース
courses-detail = 練習、作成、共有
difficulty = 難易度
difficulty-description = 初心者も上級者も楽しめるように、1打ごとのアドバイスの量を選びます。
difficulty-now = 現在は「{ $name }」です。
difficulty-set = { $name }。{ $meaning }。
difficulty-easy = やさしい
difficulty-easy-meaning = ボールが止まる場所を教えます
difficulty-medium = ふつう
difficulty-medium-meaning = ハザードを警告します
difficulty-hard = むずかしい
difficulty-hard-meaning = 池だけを警告します
no-fail = 失敗なしモード
no-fail-description = オンにすると、負けるのが苦手な人のために、打数の制限がなくなります。
no-fail-on = 失敗なしモードはオンです。何度でも打てます。
no-fail-off = 失敗なしモードはオフです。3オーバーでホールが終了します。
was-reset = スコアをリセットしました。自作のコースは残っています。
not-now = 今はできません
nothing-to-undo = 取り消す操作がありません

## The course that comes with the game. A name has at most 24 characters, and what is said about a
## hole has at most 200. A bank is a diagonal rail, and a bumper is a post, as in pinball.

course-garden = ガーデン
hole-opening-putt = 最初のパット
hole-opening-putt-about = まっすぐで平らなレーンです。カップは右の突き当たりにあります。
hole-dog-leg = ドッグレッグ
hole-dog-leg-about = レーンは右へ進み、上へ曲がります。曲がり角に反射板があります。
hole-sandy-lie = 砂のわな
hole-sandy-lie-about = カップの手前に砂があります。壁を使えば、よけて進めます。
hole-mill-pond = 水車の池
hole-mill-pond-about = カップは、池をはさんだ正面です。下の壁沿いなら、池をよけられます。
hole-hillside = 丘の中腹
hole-hillside-about = レーンの中ほどが、砂に向かって傾いています。上のほうをねらってください。
hole-pinball = ピンボール
hole-pinball-about = 6個のバンパーが立ちはだかり、当たったボールを強くはじき返します。
hole-rabbit-hole = ウサギの穴
hole-rabbit-hole-about = ふたつの芝生が、トンネルでつながっています。ボールは、同じ向きのまま出てきます。
hole-switchback = つづら折り
hole-switchback-about = 上の段を右へ進み、坂をくだって折り返し、砂の横をもう一度右へ進みます。
hole-island = 浮き島
hole-island-about = 下へ、横へと進み、細い坂をのぼって島へ渡ります。強すぎると池に落ちます。

## On the tee

introduction = { $number }番ホール、{ $name }、パー{ $par }。
introduction-practice = { $name }、パー{ $par }。
has-no-hazards = ハザードはありません。
has-hazards = { $hazards }があります。
hazard-sand = 砂
hazard-water = 池
hazard-slope = 坂
hazard-bumper = バンパー
hazard-tunnel = トンネル
status = { $number }番、パー{ $par }、{ strokes }
status-practice = 練習、パー{ $par }、{ strokes }

## Where things are. Each $bearing is one of these eight, and $way is its id, such as up-right.

bearing-up = 真上
bearing-up-right = 右上
bearing-right = 右
bearing-down-right = 右下
bearing-down = 真下
bearing-down-left = 左下
bearing-left = 左
bearing-up-left = 左上
cup-in-sight = カップまで、{ $bearing }へ{ distance }です。
cup-past-water = カップまで、池をよけて{ distance }です。
cup-out-of-sight = カップまで{ distance }、ここからは見えません。
lie-tee = ボールは{ $square }、ティーの上です。
lie-sand = ボールは{ $square }、砂の中です。
lie-slope = ボールは{ $square }、坂の途中です。
lie-green = ボールは{ $square }、グリーンの上です。
way-on = 進む方向は{ $bearing }です。
near-sand = 砂、{ $bearing }へ{ distance }。
near-water = 池、{ $bearing }へ{ distance }。
near-slope = 坂、{ $bearing }へ{ distance }。
near-bumper = バンパー、{ $bearing }へ{ distance }。
near-tunnel = トンネル、{ $bearing }へ{ distance }。

## Aiming. A line is a way to aim, named for what the ball meets first. Its button has little room.

stroke = { $number }打目
last-stroke = 最後の1打
set-power = 強さを決める
line-cup = カップへ
line-onward = グリーン沿い
line-tunnel = トンネルへ
line-slope = 坂を使う
line-lay-up = 広い場所へ
line-up = 上の壁に当てる
line-right = 右の壁に当てる
line-down = 下の壁に当てる
line-left = 左の壁に当てる
line-bank = 反射板に当てる
line-bumper = バンパーに当てる

## Under a line: its heading, which is the nearest of four ways and how far it leans from that.

heading-up = 真上へ
heading-right = 右へ
heading-down = 真下へ
heading-left = 左へ
heading-up-left = 上向き、左に{ degrees }
heading-up-right = 上向き、右に{ degrees }
heading-right-up = 右向き、上に{ degrees }
heading-right-down = 右向き、下に{ degrees }
heading-down-right = 下向き、右に{ degrees }
heading-down-left = 下向き、左に{ degrees }
heading-left-down = 左向き、下に{ degrees }
heading-left-up = 左向き、上に{ degrees }

## Advice, under a line or a power. A fast scan cuts it short, so warnings and praise come first.

risks-water = 池に注意。{ $heading }
risks-sand = 砂に注意。{ $heading }
meets-slope = 坂あり。{ $heading }
can-go-in = カップイン可能
goes-in = カップインします
ends-in-water = 池に落ちます
ends-in-sand = 砂に入ります
leaves =
    { $praise ->
        [steady] 堅実、残り{ distance }
        [best] ベスト、残り{ distance }
       *[none] 残り{ distance }
    }
leaves-in-sand =
    { $praise ->
        [steady] 堅実、残り{ distance }、砂の中
        [best] ベスト、残り{ distance }、砂の中
       *[none] 残り{ distance }、砂の中
    }
rolls = { distance }転がります

## Power. The six run from the softest to the hardest, and each needs a word of its own.

power = 強さ
putt = 打つ
power-tap = そっと
power-gentle = 弱め
power-medium = ふつう
power-firm = やや強め
power-hard = 強め
power-full = 最大

## What a stroke did: "Off the top wall, through sand, and into the cup!" It tells up to three
## events, and then its end. $order is "first" for the event that opens the sentence.

rolling = 転がっています
event-up = 上の壁に当たり
event-right = 右の壁に当たり
event-down = 下の壁に当たり
event-left = 左の壁に当たり
event-bank = 反射板に当たり
event-bumper = バンパーに当たり
event-sand = 砂を抜け
event-slope = 坂を越え
event-tunnel = トンネルを抜け
event-lip = 勢い余ってカップを越え
events = { $earlier }、{ $next }
end-in-cup =
    { $count ->
        [0] カップイン！
       *[other] { $events }、カップイン！
    }
end-in-water =
    { $count ->
        [0] 池に落ちました。1打加算され、ボールは元の位置に戻ります。
       *[other] { $events }、池に落ちました。1打加算され、ボールは元の位置に戻ります。
    }
end-in-sand =
    { $count ->
        [0] 砂に入りました。
       *[other] { $events }、砂に入りました。
    }
end-on-green =
    { $count ->
        [0] グリーンに止まりました。
       *[other] { $events }、グリーンに止まりました。
    }
stroke-undone = 1打取り消しました
restart-undone = 「最初から」を取り消しました
restarted = ティーに戻りました

## Captions of sounds

sound-wall = 壁に当たる音
sound-bank = 反射板に当たる音
sound-bumper = バンパーに当たる音
sound-sand = 砂の音
sound-slope = 坂を転がる音
sound-tunnel = トンネルを抜ける音
sound-lip = カップのふちをかすめる音
sound-cup = カップインの音
sound-splash = 水しぶきの音

## Scores. $best is the player's fewest strokes. $state is "best" if there is one, "new" if there
## is none yet, and "unplayable" for a hole that cannot be finished, which has no $par either.

score-hole-in-one = ホールインワン
score-albatross = アルバトロス
score-eagle = イーグル
score-birdie = バーディー
score-par = パー
score-bogey = ボギー
score-double-bogey = ダブルボギー
score-holed-out = ホールアウト
score-picked-up = 打数切れ
new-best = ベスト更新！
result =
    { $state ->
        [best] { strokes }、パー{ $par }、ベスト{ $best }打。
       *[new] { strokes }、パー{ $par }。
    }
result-picked-up =
    { $state ->
        [best] 打数の上限に達したため、スコアは{ $strokes }打です。パー{ $par }、ベスト{ $best }打。
       *[new] 打数の上限に達したため、スコアは{ $strokes }打です。パー{ $par }。
    }
total-so-far = 合計{ strokes }、{ against-par }です。
total-of-round = { $score }。ラウンドの合計は{ strokes }、{ against-par }でした。
total-on-card = { holes }を終えて{ strokes }、{ against-par }です。
your-best = ベストは{ $best }打です。
round-complete = ラウンド終了
done = 完了
new-round = 新しいラウンド
next-hole = 次のホール
replay-hole = このホールをもう一度
score-card = スコアカード
none-finished = 終了したホールは、まだありません。
standing =
    { $state ->
        [unplayable] まだプレイできません
        [best] パー{ $par }、ベスト{ $best }打
       *[new] パー{ $par }
    }
standing-of-course =
    { $state ->
        [unplayable] { holes }、まだプレイできません
        [best] { holes }、パー{ $par }、ベスト{ $best }打
       *[new] { holes }、パー{ $par }
    }
standing-on-card =
    { $state ->
        [best] { strokes }、パー{ $par }、ベスト{ $best }打
       *[new] { strokes }、パー{ $par }
    }
card-entry = { $name }：{ $standing }

## Drawn on the paper score card. Each has room for about 7 letters, and is made smaller past that.

card-hole = ホール
card-par = パー
card-score = スコア
card-total = 合計

## Courses and holes

make-course = コースを作る
import-course = コースを取り込む
back = 戻る
play-round = ラウンドをプレイ
gives-up-round = プレイ中のラウンドは棄権になります。
hole-list = ホール一覧
practise-a-hole = ホールを練習
edit-copy = コピーして編集
add-hole = ホールを追加
edit = 編集
practise = 練習
rename = 名前を変更
export = 書き出す
delete = 削除
close = 閉じる
course-name = コースの名前
hole-name = ホールの名前
no-room-for-course = 保存できるのは{ $count }コースまでです。先にひとつ削除してください。
no-room-for-hole = ひとつのコースは最大{ holes }です
not-playable-yet = { $name }は、まだプレイできません
deletes-course = { $name }と、そのホールをすべて削除します。
deletes-round = このコースでプレイ中のラウンドも終了します。
deletes-hole = { $name }を削除します。
only-hole = コースには、ホールがひとつは必要です。代わりにコースを削除してください。
course-made = { $name }を作りました
course-copied = { $name }としてコピーしました
course-deleted = { $name }を削除しました
hole-added = { $number }番ホールを追加しました
hole-deleted = { $name }を削除しました
renamed = 名前を{ $name }に変更しました
name-kept = 名前はそのままです

## The names that new things start with, of at most 21 characters

name-new-course = マイコース
name-new-hole = 新しいホール
name-copy = マイガーデン
name-unnamed-course = コース
name-unnamed-hole = { $number }番ホール

## The editor

editor = エディター
editor-help = ツールを選んでから、置きたいマスを選んでください。坂や反射板は、もう一度選ぶと向きが変わります。パーは自動で計算され、変更はすべて保存されます。
editor-status = { $number }番、{ $name }。{ $verdict }
editor-par = パー{ $par }
editor-unplayable = まだプレイできません
editor-where = ティーは{ $tee }、カップは{ $cup }にあります。
row = { $number }行目
next-tool = 次のツール
test = 試し打ち
turned-to-hole = { $number }番ホール、{ $name }
tool-taken = { $name }：{ $meaning }
placed = { $square }に{ $name }を置きました。
new-par = パー{ $par }。
change-undone = 取り消しました。{ $verdict }。
already-so = { $square }は、すでにそうなっています
move-tee-first = 先にティーを動かしてください
move-cup-first = 先にカップを動かしてください
tunnel-complete = トンネルの出入り口は、すでにふたつあります。先に片方をふさいでください。
fault-open-tunnel = トンネルの出入り口が、もうひとつ必要です。
fault-no-dry-way = ティーからカップまで、池に落ちずに進める道がありません。
fault-too-hard = { strokes }以内でカップインできる道が見つかりません。道を広げるか、障害物を減らしてください。

## The editor's tools. A name has room for about 8 letters.

tool-wall = 壁
tool-wall-meaning = 道をふさぎます
tool-wall-prompt = 壁を置くマスを選んでください。
tool-green = グリーン
tool-green-meaning = 芝に戻します
tool-green-prompt = グリーンにするマスを選んでください。
tool-sand = 砂
tool-sand-meaning = 減速させます
tool-sand-prompt = 砂を置くマスを選んでください。
tool-water = 池
tool-water-meaning = 1打加算されます
tool-water-prompt = 池を置くマスを選んでください。
tool-slope = 坂
tool-slope-meaning = 再度選ぶと回転
tool-slope-prompt = 坂を置くマスを選んでください。
tool-bank = 反射板
tool-bank-meaning = 再度選ぶと反転
tool-bank-prompt = 反射板を置くマスを選んでください。
tool-bumper = バンパー
tool-bumper-meaning = はじき返します
tool-bumper-prompt = バンパーを置くマスを選んでください。
tool-tunnel = トンネル
tool-tunnel-meaning = 2か所必要です
tool-tunnel-prompt = トンネルを置くマスを選んでください。
tool-tee = ティー
tool-tee-meaning = 出発点を移します
tool-tee-prompt = ティーを置くマスを選んでください。
tool-cup = カップ
tool-cup-meaning = 旗を移します
tool-cup-prompt = カップを置くマスを選んでください。

## What is on a square

tile-wall = 壁
tile-green = グリーン
tile-tee = ティー
tile-cup = カップ
tile-sand = 砂
tile-water = 池
tile-slope-up = 上へ転がる坂
tile-slope-right = 右へ転がる坂
tile-slope-down = 下へ転がる坂
tile-slope-left = 左へ転がる坂
tile-rising-bank = 右上がりの反射板
tile-falling-bank = 右下がりの反射板
tile-bumper = バンパー
tile-tunnel = トンネル

## Course files. A file is the same in every language, so keep its symbols, and its four words
## Course, Hole, Par and About, as they are. Each $name is a hole's unless a comment says otherwise.

file-key =
    カーブカットのゴルフ用のコースです。ホールは最大で横11マス、縦7マスです。
    T ティー   O カップ   . グリーン   # 壁   s 砂   ~ 池   * バンパー
    / \ 反射板   ^ > v < 坂（転がる向き）   @ トンネルの出入り口
exported = { $file }として書き出しました
imported = { holes }を、{ $name }として取り込みました
not-imported = 取り込めませんでした
courses-unchanged = 今あるコースは、そのままです。
refusal-on-line = { $line }行目：{ $cause }
refusal-too-large = 上限の{ $most }キロバイトを超えています。
refusal-no-holes = ホールがありません。
refusal-no-tee = { $name }にティーがありません。「T」で示してください。
refusal-no-cup = { $name }にカップがありません。「O」で示してください。
refusal-no-heading = ホールの先頭には、「Hole: 池」のような見出しが必要です。
refusal-unknown-field = コロンの前に書けるのは、Course、Hole、Par、Aboutだけです。
refusal-long-name = 名前が上限の{ $most }文字を超えています。
refusal-long-text = 文章が上限の{ $most }文字を超えています。
refusal-second-course = ひとつのファイルに書けるコースは、ひとつだけです。
refusal-many-holes = コースが上限の{ $most }ホールを超えています。
refusal-bad-par = 「Par」は、1から{ $most }までの整数にしてください。
refusal-many-rows = { $name }が上限の{ $most }行を超えています。
refusal-not-a-square = { $column }列目の「{ $symbol }」は、マスの記号ではありません。
refusal-second-tee = ティーは、各ホールにひとつだけです。
refusal-second-cup = カップは、各ホールにひとつだけです。
refusal-third-tunnel-end = トンネルの出入り口は、各ホールにふたつまでです。
refusal-long-row = 横幅が上限の{ $most }マスを超えています。
refusal-uneven-row = 横幅が{ $width }マスですが、ひとつ上は{ $above }マスです。
refusal-unplayable = { $name }はプレイできません。{ $fault }
