### Japanese. Model-translated, and no native speaker has reviewed it.
### Form of address: polite です・ます in sentences, and nouns or plain verbs on buttons.
### The calls are timed, so they have few particles. Their things are in katakana where a voice would
### otherwise read 左 or 中央 and the thing as one compound word.

title = ラリー
summary = 全10ステージのレース
help = 車は自動で走ります。ゲートごとにレーンを選んでください。旗は、連続で取るほど得点が上がります。岩、泥、トラックはタイムロスになり、レーン変更にも時間がかかります。カーブの内側を走ると、タイムが縮まります。加速パネルや氷に乗ると、次のゲートを過ぎるまでレーンを変えられません。ジャンプ台には、ひとつ前のゲートからレーンを合わせてください。「取り消し」で、ゲートをひとつ戻れます。クルーズでは、負けることはありません。
was-reset = 記録をリセットしました
series = { $earlier }、{ $next }

## Counts. Other phrases use these by name, as in { points }. Where your grammar needs another
## form, write it out in that phrase, with the same blank. NUMBER says how the digits are written.

points = { NUMBER($points, useGrouping: "false") }点
seconds = { NUMBER($seconds, minimumFractionDigits: 1) }秒
result = { seconds }、{ points }

## Save files. Each is one driver's progress.

files = セーブファイル
file = ファイル{ $number }
file-named = ファイル{ $number }、{ $name }
file-new = 新しいドライバー
file-progress = { $stages }ステージ中{ $cleared }クリア、金メダル{ $golds }個
erase-file = ファイルを消去
erase-which = どのファイルを消去しますか？
erase-question = { $name }さんのファイルを、メダルやタイムも含めて消去しますか？
erased = { $name }さんのファイルを消去しました
rename-file = 名前を変更
rename-which = どのファイルの名前を変更しますか？
renamed = { $old }を{ $new }に変更しました
name-question = お名前はなんですか？
call-me = { $name }にする
spell-name = 名前を入力
your-name = あなたの名前
ready-name-1 = エース
ready-name-2 = ダッシュ
ready-name-3 = サニー

## Modes

mode = モード
mode-cruise = クルーズ
mode-cruise-terms = 負けはありません
mode-rally = ラリー
mode-rally-terms = 制限時間あり、クラッシュ3回で終了
mode-pro = プロ
mode-pro-terms = 厳しい制限時間、クラッシュ1回で終了
change-mode = モード：{ $name }
current-mode = 現在は{ $name }
chosen-mode = { $name }モード

## Stages. A name must fit a button that is a third of a phone's width. An idea is what is new there.

stages = ステージ一覧
driver-status = { $name }、金メダル{ $golds }個
numbered-stage = { $number }、{ $name }
clear-first = 先にステージ{ $number }をクリア
locked = そのステージは、まだ走れません
cleared = クリア済み
won-for-time =
    { $medal ->
        [gold] タイム金メダル
        [silver] タイム銀メダル
       *[bronze] タイム銅メダル
    }
won-for-score =
    { $medal ->
        [gold] スコア金メダル
        [silver] スコア銀メダル
       *[bronze] スコア銅メダル
    }
stage-lane = 四つ葉の道
stage-lane-idea = 旗と岩
stage-harbour = 港のカーブ
stage-harbour-idea = カーブの内側
stage-wood = いばらの森
stage-wood-idea = 泥
stage-flats = 塩の平原
stage-flats-idea = 加速パネル
stage-valley = カワウソの谷
stage-valley-idea = 浅瀬
stage-canyon = 赤い峡谷
stage-canyon-idea = ジャンプ台
stage-market = いちば通り
stage-market-idea = 遅いトラック
stage-glacier = 氷河の峠
stage-glacier-idea = 氷
stage-fork = 灰の分かれ道
stage-fork-idea = 分かれ道と近道
stage-summit = 星空の山頂
stage-summit-idea = 夜とランタン

## The coach, a dry and kindly woman in her sixties. The driver's gender is not known.

coach = マージ
coach-title = あなたのコーチ
welcome-1 = あなたが{ $name }さんですね。わたしはマージ。コーチで、ナビで、お茶係です。
welcome-2 = 走るのは車。道を読むのはわたし。あなたは、左か、中央か、右を選びます。
welcome-3 = まずは、だれも負けないクルーズから。度胸がついたら、もっと難しいモードをどうぞ。
briefing-lane-1 = 旗は得点です。続けて取るほど高くなりますよ。岩は、まあ、岩です。
briefing-lane-2 = レーンを変えるたびに、少し遅くなります。いちばん速い道が、いちばん稼げるとは限りません。
briefing-harbour-1 = わたしがカーブと言ったら、曲がる側のレーンでタイムが縮みます。カモメは気にしないで。
briefing-wood-1 = 泥は車を遅くして、ゲート3つぶん、こびりつきます。それでも旗を取りますか？わたしは我慢できたためしがありません。
briefing-flats-1 = 加速パネルです！とても速いけれど、次のゲートを過ぎるまで、ハンドルはききませんよ。
briefing-flats-2 = ですから、先になにがあるか、よく聞いてくださいね。わたしは一度、加速して岩に突っ込みました。一度だけですよ。
briefing-valley-1 = 浅瀬は少し遅くなりますが、泥を落としてくれます。カワウソに手を振ってあげて。
briefing-canyon-1 = ジャンプ台には、ひとつ前のゲートからレーンを合わせて、そのまま。それで飛べます。直前に寄せても、はねるだけですよ。
briefing-market-1 = 今日は、いちばの日です。トラックに害はありませんが、キャベツのにおいをかぎながら、のろのろ走ることになりますよ。
briefing-glacier-1 = 氷に乗ると、次のゲートを過ぎるまで、まっすぐ滑ります。先になにがあるか、確かめてからにしましょうね。
briefing-fork-1 = 干し草のところで、道が分かれます。近道は2秒縮みますが、コンボは途切れますよ。
briefing-summit-1 = 夜の山頂です。ランタンは旗3本ぶんですから、コンボを切らさないように。
briefing-summit-2 = 覚えたことは、全部あの上にあります。わたしの昔のホイールキャップもね。見かけたら教えてください。
champion = チャンピオン
farewell-1 = 全10ステージ制覇です、{ $name }さん！あなたがチャンピオンですよ。
farewell-2 = あの席に座って30年になりますが、今回は悲鳴もほとんど出ませんでした。
farewell-3 = この道には、金メダルが20個あります。お茶を飲んだら、取りにいきましょう。

## What lies in a lane. A call names up to five of these while the car drives on, so use the
## shortest words that you have, with no articles. $role is "start" where the thing opens a sentence,
## "to" after the "to" of `leads-to`, and otherwise "later". If you need only one form, write just that.

thing-rocks = イワ
thing-bales = 干し草
thing-mud = ドロ
thing-ford = 浅瀬
thing-truck = トラック
thing-ice = コオリ
thing-boost = 加速
thing-ramp = ジャンプ
thing-short-cut = チカミチ
thing-flag = ハタ
thing-flag-mud = ドロとハタ
thing-flag-ford = 浅瀬とハタ
thing-flag-ice = コオリとハタ
thing-flag-truck = トラックとハタ
thing-lantern = ランタン
thing-lantern-mud = ドロとランタン
thing-lantern-truck = トラックとランタン
leads-to = { $thing }で{ $next }

## The call of a gate: "Left bend, rocks left, flag right, then ramp middle". The game's tests fail
## if one takes too long to say at full speed.

bend-left = 左カーブ
bend-right = 右カーブ
call-left = 左{ $thing }
call-middle = 中央{ $thing }
call-right = 右{ $thing }
call-both-sides = 左右に{ $thing }
then-ramp-left = 次は左ジャンプ
then-ramp-middle = 次は中央ジャンプ
then-ramp-right = 次は右ジャンプ
finish-next = 次はゴールです

## The three lanes' buttons, and what is said under each

lane-left = 左
lane-middle = 中央
lane-right = 右
clear = なにもなし
lined-up = { $thing }、助走あり
not-lined-up = { $thing }、助走なし
washes-mud = { $thing }、泥が落ちます
inside-line = { $thing }、カーブの内側
then-comes = { $thing }、次は{ $next }

## While driving. These are said between calls, so a word or two is best.

progress = ゲート{ $gate }、全{ $gates }個、{ points }
beep = ピッ、{ $count }
ready = 用意
go = スタート
hurry = 残り10秒
outcome-crash = クラッシュ
outcome-last-chance = クラッシュ、あと1回
outcome-points = プラス{ NUMBER($points, useGrouping: "false") }
outcome-flew = 大ジャンプ
outcome-hop = はねただけ
outcome-washed = 洗車完了
outcome-line = いいライン
outcome-streak-over = コンボ終了
halfway = { $outcome }、あと半分
home = { $outcome }、そしてゴール
restart-question = このステージをやり直しますか？
stages-question = 走行をやめて、ステージ一覧に戻りますか？
title-question = 走行をやめて、タイトルに戻りますか？
nothing-to-undo = 取り消せるゲートがありません
undone =
    { $lane ->
        [left] ゲート{ $gate }をもう一度、左レーン
        [right] ゲート{ $gate }をもう一度、右レーン
       *[middle] ゲート{ $gate }をもう一度、中央レーン
    }
cruising = クルーズで続けます
to-start-line = スタートラインへ

## Where Am I

where-start = スタートラインにいます。
where-ice = 氷の上を滑っています。
where-boost = 加速中で、曲がれません。
where-call = { $call }。
where-after = その次は、{ $call }。
where-streak = { $count }コンボです。
where-muddy = タイヤに泥がついています。
where-time-left = 残り{ $count }秒です。
where-time-gone = { $count }秒経過しました。
where-crashes = クラッシュは{ $most }回中{ $count }回です。
where-stage = { $name }。

## The end of a run

wrecked = リタイア
out-of-time = 時間切れ
out-advice = 直前のゲートを取り消すか、制限なしで続けられます。
finish-in-cruise = クルーズで完走
again = もう一度
stage-clear = ステージクリア
time-taken = { seconds }。
gold-is = 金メダルの基準は{ result }
your-best = { $name }。ベストは{ result }です。
score = スコア
tally-flags = 旗
tally-jumps = ジャンプ
tally-time = タイムボーナス
tally-no-crashes = クラッシュなし
verdict =
    タイムは{ $time ->
        [gold] 金メダル
        [silver] 銀メダル
        [bronze] 銅メダル
       *[none] メダルなし
    }、スコアは{ $score ->
        [gold] 金メダル
        [silver] 銀メダル
        [bronze] 銅メダル
       *[none] メダルなし
    }です。
next-stage = 次のステージ
to-podium = 表彰台へ

## Watching the last run again, with the coach's remarks

replay = リプレイ
nothing-to-replay = 先に一度走ってください
replay-over = リプレイは以上です。{ result }。
remark-crash = 今のは痛いですね
remark-flew = よく飛びましたね
remark-boost = 全開です
remark-short-cut = 抜け目ないですね
remark-mud = 泥へまっしぐら
remark-lantern = ランタンです
remark-streak = 3コンボです
remark-halfway = あと半分です

## Drawn in the picture, and never spoken. Write them in capitals if your script has them. Each
## comment says about how many letters fit; a longer text is made smaller, and then narrower.

sign-title = ラリー
sign-garage = ガレージ
sign-file = ファイル{ $number }
sign-coach = マージ
sign-stage = ステージ{ $number }
sign-cruise = クルーズ
sign-rally = ラリー
sign-pro = プロ
sign-no-limits = 制限なし
sign-time = タイム
sign-time-left = 残り
sign-score = スコア
sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }
sign-replay = リプレイ
sign-go = ゴー！
sign-finish = ゴール！
sign-wrecked = リタイア
sign-time-up = 時間切れ
sign-stage-clear = ステージクリア
sign-crash = クラッシュ！
sign-mud = ドロ
sign-washed = 洗車完了
sign-stuck = ノロノロ
sign-sliding = スリップ
sign-boost = 加速！
sign-flew = 大ジャンプ！
sign-points = +{ NUMBER($points, useGrouping: "false") }
sign-saved = -{ NUMBER($seconds, minimumFractionDigits: 1) }秒
