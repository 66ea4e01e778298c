### Japanese. Model-translated, and no native speaker has reviewed it.
### Form of address: polite です・ます in sentences, and nouns or plain verbs on buttons.

title = 倉庫番
summary = 箱を押すパズル、全155問
help = すべての箱をゴールまで押してください。一度に押せる箱はひとつで、引くことはできません。
warn = 手詰まりの警告
warn-about = オンにすると、練習中の人のために、箱が手詰まりになったらすぐに知らせます。
progress-reset = 記録をリセットしました

## Menus

microban = マイクロバン
microban-credit = マイクロバン、作者デイビッド・W・スキナー
play = プレイ
continue = 続きから
level = ステージ{ $level }
levels = ステージ一覧
levels-solved = { $total }問中{ $count }問クリア
levels-status = { $name }、{ $solved }
level-solved = クリア
level-started = 挑戦中
credits = クレジット
credits-text = マイクロバンの155問は、デイビッド・W・スキナーさんの作品です。倉庫番は、今林宏行さんが考案しました。
close = 閉じる
no-such-level = ステージ「{ $value }」はありません。ステージは1から{ $last }までです。

## The start of a level

status = ステージ{ $level }、{ $moves }歩
status-best = ステージ{ $level }、{ $moves }歩、ベスト{ $best }歩
level-title = { $title }。
task = 箱を{ $count }個、ゴールまで押してください。
task-short = 箱は{ $count }個です。
task-all-home = 箱をひとつ動かしてから、すべての箱をゴールに戻してください。
stuck = 手詰まりです。ゴールに運べない箱があります。
stuck-advice = 「取り消し」か「最初から」を選んでください。

## Places and directions

spot = { $column }の{ $row }
way-up = 上
way-right = 右
way-down = 下
way-left = 左
side-up = 上
side-right = 右
side-down = 下
side-left = 左

## The pushes to choose from. A fast scan cuts these short, so put the direction first, then what
## comes of the push, and the box's square last. $direction is up, right, down or left, untranslated.

push = { $way }へ押す、{ $spot }
push-goal = { $way }へ押す、ゴール、{ $spot }
push-stuck = { $way }へ押す、手詰まり、{ $spot }
push-again = { $way }へもう一度
push-again-goal = { $way }へもう一度、ゴール
push-again-stuck = { $way }へもう一度、手詰まり

## What came of a move

stepped = { $side }、{ $spot }
stepped-goal = { $side }、{ $spot }、ゴール
pushed = { $way }へ押しました、{ $spot }
pushed-stuck = { $way }へ押しました、{ $spot }。
pushed-goal = { $way }へ押しました、{ $spot }、ゴール、{ $total }個中{ $count }個
boxes-home = ゴールの箱は{ $total }個中{ $count }個
no-pushes = 押せる箱がありません
bump-wall = 壁
bump-box = 箱がつかえています
impossible = 今はできません
undone = 取り消しました
undone-at = 取り消して、{ $spot }に戻りました
nothing-to-undo = 取り消す操作がありません
restarted = 最初に戻りました
restart-undone = 「最初から」を取り消しました
at-the-start = すでに最初の状態です

## A level is solved

solved = クリア
solved-in = { $count }歩でクリアしました。
solved-moves = { $count }歩でした。
new-best = ベスト更新！
old-best = ベストは{ $count }歩です。
all-solved = これで全ステージクリアです！
next-level = 次のステージ
play-again = もう一度プレイ

## Where am I

position = 現在地は{ $column }列目、{ $row }行目です。
neighbour = { $side }は、{ $thing }。
spots = { $first }、{ $second }
loose-boxes = 残りの箱：{ $spots }。
empty-goals = あいているゴール：{ $spots }。
filled-goals = ゴールの箱：{ $spots }。
loose-boxes-many = 残りの箱：全部で{ $count }個。
empty-goals-many = あいているゴール：全部で{ $count }個。
filled-goals-many = ゴールの箱：全部で{ $count }個。

## Exploring the board. Each thing has its name alone, inside a sentence, and with a number.

board = 盤面
landmark = プレイヤー
name-floor = ゆか
name-box = 箱
name-box-on-goal = ゴールの箱
name-goal = ゴール
name-player = プレイヤー
name-player-on-goal = ゴールのプレイヤー
name-wall = 壁
noun-floor = ゆか
noun-box = 箱
noun-box-on-goal = ゴールの箱
noun-goal = ゴール
noun-player = プレイヤー
noun-player-on-goal = ゴールのプレイヤー
noun-wall = 壁
count-floor = ゆかが{ $count }マス
count-box = 箱が{ $count }個
count-box-on-goal = ゴールの箱が{ $count }個
count-goal = ゴールが{ $count }個
count-player = プレイヤーが{ $count }人
count-player-on-goal = ゴールのプレイヤーが{ $count }人
count-wall = 壁が{ $count }マス

## Collections of levels, which a carer imports. $name is a collection's name, taken from its file.

collections = 問題集
unnamed = 無題の問題集
import = ファイルを取り込む
import-formats = XSB、SOK、TXT、SLC
remove = { $name }を削除
remove-question = { $name }をこの端末から削除します。もう一度遊ぶには、元のファイルが必要です。
removed = { $name }を削除しました
unreadable = 取り込んだ問題集に、読み込めなくなったものがあります
report = 取り込み結果
loaded = { $name }から{ $count }ステージを読み込みました。
loaded-none = 読み込めるステージがありませんでした。
refused = { $count }ステージは読み込めませんでした。

## Why a level was refused. $line is a line of the file, and $row and $column are within the level.

refused-no-player = { $line }行目のステージ{ $level }は遊べません。プレイヤーがいません。
refused-players = { $line }行目のステージ{ $level }は遊べません。プレイヤーが{ $count }人います。ひとりにしてください。
refused-no-boxes = { $line }行目のステージ{ $level }は遊べません。プレイヤーのいる区画に箱がありません。
refused-unequal = { $line }行目のステージ{ $level }は遊べません。プレイヤーのいる区画に箱が{ $boxes }個あるのに、ゴールは{ $goals }個です。
refused-open = { $line }行目のステージ{ $level }は遊べません。盤面の{ $row }行目、{ $column }列目のあたりで、壁が途切れています。
refused-symbol = { $line }行目のステージ{ $level }は遊べません。盤面の{ $row }行目に、倉庫番の記号ではない「{ $symbol }」があります。
refused-control = { $line }行目のステージ{ $level }は遊べません。盤面の{ $row }行目に、倉庫番の記号ではない制御文字があります。
refused-tab = { $line }行目のステージ{ $level }は遊べません。盤面の{ $row }行目に、空白ではなくタブが使われています。
refused-run-length = { $line }行目のステージ{ $level }は遊べません。盤面の{ $row }行目で、繰り返しの回数や、かっこの位置が正しくありません。
refused-size = { $line }行目のステージ{ $level }は遊べません。上限の、縦{ $limit }マス、横{ $limit }マスを超えています。

## Why a whole file was refused. $file is its name.

file-no-levels = { $file }：倉庫番のステージがありません。XSB、SOK、TXT、SLCのいずれかのステージファイルを選んでください。
file-size = { $file }：ファイルが上限の{ $limit }メガバイトを超えています。
file-size-unpacked = { $file }：盤面を展開すると、上限の{ $limit }メガバイトを超えます。
file-levels = { $file }：上限の{ $limit }ステージを超えています。
file-xml = { $file }：XMLが{ $line }行目で壊れているか、途切れています。
file-damaged = { $file }：ステージが壊れているか、新しいバージョンのゲームで圧縮されています。
