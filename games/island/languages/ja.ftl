### Japanese. Model-translated, and no native speaker has reviewed it.
### Form of address: polite です・ます in sentences, and nouns or plain verbs on buttons.

title = アイランド
summary = 島々を開拓するゲーム
help = 3つの島を開拓し、それぞれに灯台をともしてください。「目標」でいつでも次にすることがわかり、「案内」でその場所へ移動します。「伐採」で木にしるしをつけると、働き手が切り倒します。建物は「建てる」で配置します。仕事場には働き手がひとりずつ必要です。働き手は、住まいを建てると増えます。よい用地ほど生産量が多く、その量は「調べる」でわかります。「待つ」で時間が進みます。資源が傷むことはなく、「撤去」すれば建物の費用が戻ります。「技術」はルールを変えるもので、自由に選べます。早くクリアするほど、多くの星がもらえます。
island-alder = ハンノキ島
island-skerry = イワバ島
island-barley = オオムギ島

## The title screen

motto = 3つの島に、3つの明かり
continue = 続きから
new-game = 新しいゲーム
previous-game = 前のゲーム
stage = 目標{ $number }、全{ $total }個
stage-finished = クリア済み
difficulty = 難易度
difficulty-gentle = やさしい
difficulty-steady = ふつう
difficulty-hard = むずかしい
best = { $difficulty }のベスト：{ $day }日目、{ $stars }
stars =
    { $count ->
        [1] 星ひとつ
        [2] 星ふたつ
       *[3] 星みっつ
    }
new-question = 新しいゲームを始めますか？今のゲームは「前のゲーム」として残ります。
new-question-full = 新しいゲームを始めますか？以前のゲームは、ひとつしか残せません。
restart-question = 同じ島々で最初からやり直しますか？今のゲームは「前のゲーム」として残ります。
restart-question-full = 同じ島々で最初からやり直しますか？以前のゲームは、ひとつしか残せません。
restarted = 最初に戻りました
progress-reset = 記録をリセットしました
link-kept = 前回のゲームは、「メインメニュー」の「前のゲーム」に残っています。
link-full = すでにゲームがふたつ保存されているため、このゲームを続けます。「新しいゲーム」は「メインメニュー」にあります。
no-such-seed = シード「{ $value }」はありません。シードは0から{ $last }までです。

## The map's commands, on small buttons. A player picks them by ear, so no two may be alike, nor
## like one of the engine's map-… commands.

goal = 目標
show = 案内
chop = 伐採
survey = 調べる
remove = 撤去
crafts = 技術

## Goods. Each has its name alone, and an amount of it.

good-wood = 木材
amount-wood = 木材{ $count }個
good-stone = 石材
amount-stone = 石材{ $count }個
good-food = 食料
amount-food = 食料{ $count }個
good-iron = 鉄
amount-iron = 鉄{ $count }個
good-tools = 道具
amount-tools = 道具{ $count }個
goods = { $first }、{ $second }
rate = 毎分{ $goods }
rate-from = { $input }から毎分{ $goods }
workers = 働き手
workers-amount = { $count }人、そのうち待機中が{ $free }人
day = 日数
status = { $goods }、働き手{ $count }人、{ $day }日目

## What is on a tile. Each has its name alone, and a number of such tiles.

name-sea = 海
count-sea = 海が{ $count }マス
name-water = 水
count-water = 水が{ $count }マス
name-sand = 砂浜
count-sand = 砂浜が{ $count }マス
name-grass = 草地
count-grass = 草地が{ $count }マス
name-fertile = 肥えた土地
count-fertile = 肥えた土地が{ $count }マス
name-tree = 木
count-tree = 木が{ $count }本
name-sapling = 苗木
count-sapling = 苗木が{ $count }本
name-rock = 岩
count-rock = 岩が{ $count }個
name-ore = 鉄鉱石
count-ore = 鉄鉱石が{ $count }マス
name-keep = とりで
count-keep = とりでが{ $count }か所
name-marked = しるしつき
name-being-built = 建設中
name-idle = 休止中
nearest-tree = 木
nearest-rock = 岩
nearest-fertile = 肥えた土地
nearest-ore = 鉄鉱石
nearest-smithy = 鍛冶屋

## Buildings. A phrase about one may use three blanks:
##   $name is its name-…, which is also its label in the build menu.
##   $noun is its noun-…, for the inside of a sentence. Only this file uses it, so give it the article
##     and the case that your sentences need.
##   $id is the end of those keys, such as quarry, for choosing a form that agrees with it.
## In the build menu its purpose-… follows its price, and its site-… says where it can go.

name-woodcutter = きこり小屋
noun-woodcutter = きこり小屋
count-woodcutter = きこり小屋が{ $count }軒
purpose-woodcutter = 木材を生産
site-woodcutter = 木のとなりの草地
name-quarry = 採石場
noun-quarry = 採石場
count-quarry = 採石場が{ $count }か所
purpose-quarry = 石材を生産
site-quarry = 岩の上
name-mine = 鉱山
noun-mine = 鉱山
count-mine = 鉱山が{ $count }か所
purpose-mine = 食料を使って鉄を生産
site-mine = イワバ島の鉄鉱石の上
name-smithy = 鍛冶屋
noun-smithy = 鍛冶屋
count-smithy = 鍛冶屋が{ $count }軒
purpose-smithy = 鉄から道具を生産
site-smithy = 草地
name-cottage = 民家
noun-cottage = 民家
count-cottage = 民家が{ $count }軒
purpose-cottage = 定員ふたり
site-cottage = 草地
name-longhouse = 長屋
noun-longhouse = 長屋
count-longhouse = 長屋が{ $count }軒
purpose-longhouse = 定員4人
site-longhouse = 草地
name-well = 井戸
noun-well = 井戸
count-well = 井戸が{ $count }か所
purpose-well = 近くの住まいの定員がひとり増加
site-well = 住まいの近くの草地
name-farm = 農場
noun-farm = 農場
count-farm = 農場が{ $count }か所
purpose-farm = 食料を生産
site-farm = 肥えた土地
name-fishery = 漁師小屋
noun-fishery = 漁師小屋
count-fishery = 漁師小屋が{ $count }軒
purpose-fishery = 食料を生産
site-fishery = 砂浜
name-windmill = 風車小屋
noun-windmill = 風車小屋
count-windmill = 風車小屋が{ $count }軒
purpose-windmill = 近くの農場の生産が増加
site-windmill = 農場の近くの草地
name-harbour = 港
noun-harbour = 港
count-harbour = 港が{ $count }か所
purpose-harbour = 新しい島を開拓
site-harbour = 砂浜
name-lighthouse = 灯台
noun-lighthouse = 灯台
count-lighthouse = 灯台が{ $count }基
purpose-lighthouse = 島を照らす明かり
site-lighthouse = とりでから遠い砂浜
category-works = 資材
category-homes = 住まい
category-food = 食料
category-sea = 海
price = 費用は{ $goods }。{ $purpose }

## The goals. Each goal-… is also drawn on one line of a phone, so keep it under 40 letters. Its
## story-… is told when it is met.

opening = 3つの島に明かりがともれば、船団は戻ってきます。
heading = { $total }個中{ $number }番目の目標：{ $task }。
goal-fell = 木を{ $count }本伐採する
story-fell = 最初の木材が届きました。
goal-woodcutter = きこり小屋を建てる
story-woodcutter = これで木材は、ひとりでに集まります。
goal-house = 働き手{ $count }人の住まいを用意する
story-house = 新しい煙突から、煙がのぼります。
goal-quarry = 採石場を建てる
story-quarry = 岩を打つハンマーの音が響きます。
goal-voyage = 航海の食料を{ $count }個集める
story-voyage = 食料をたるに詰めました。あとは船です。
goal-harbour = 港を建てる
story-harbour = 船が赤い石を積んで戻りました。イワバ島には鉄鉱石があります。
goal-tools = 石職人の道具を{ $count }個作る
story-tools = 石職人たちは道具を受け取り、塔の図面を引き始めます。
goal-lighthouse = 灯台をともす
story-lighthouse = その光で、見張りが南に緑の野原を見つけました。
goal-second-harbour = ふたつ目の港を建てる
story-second-harbour = オオムギ島には、見たこともないほど豊かな土があります。
goal-feast = 収穫祭の食料を{ $count }個集める
story-feast = みんな残らず平らげて、夜明けまで踊ります。
goal-second-lighthouse = ふたつ目の灯台をともす
story-second-lighthouse = ふたつの明かりが、海をはさんで呼び合います。
goal-last-lighthouse = 最後の灯台をともす
standing-count = 現在の数は{ $count }です。
standing-short = { $goods }が足りません。
standing-built = { $percent }%できています。
finished = 3つの灯台がすべてともりました。あとは自由に建ててください。

## The next step

next-wait = 次は「待つ」です。
short-for = { $noun }を建てるには、{ $goods }が足りません。
next-chop = 次は「探す」で木を見つけて、{ $count }本伐採します。
next-chop-on = 次は{ $island }です。「探す」で木を見つけて、{ $count }本伐採します。
next-chop-here = 次は、この木を伐採します。
next-build = 次は、{ $noun }を建てます。
next-build-on = 次は、{ $island }に{ $noun }を建てます。
next-build-here = 次は、ここに{ $noun }を建てます。
how-to-build = 「建てる」、「{ $category }」の順に選んでください。
place-elsewhere = 場所は{ $island }です。
how-to-cross = 渡るには、「その他」、「次の島」の順に選んでください。
how-to-stop = 「完了」を選んでください。
how-to-stop-first = まず「完了」を選んでください。

## Answers to orders

marked = しるしをつけました
marked-more = しるしをつけました。あと{ $count }本です。
marked-enough = しるしをつけました。次は「待つ」です。
unmarked = しるしを外しました
ordered = { $name }の建設を指示しました。
will-make = { $rate }を生産します。
will-house = { $count }人住めます。
remove-question = 撤去しますか？費用は戻りますが、建設にかかった時間は戻りません。
removed = { $name }を撤去しました。{ $goods }が戻ります。
undone-mark = 木のしるしを外しました
undone-unmark = 木にしるしをつけ直しました
undone-build = { $name }の建設を取り消しました
undone-remove = { $name }の建設をもう一度指示しました

## Why an order is refused

no-tree = ここに木はありません
no-tree-advice = ここに木はありません。「案内」で次の場所へ移動できます。
no-building = ここに建物はありません
closed = この島を開拓するには、港が必要です
taken = この島には、すでにあります
not-until = 目標{ $number }になるまで建てられません
no-more = これ以上は建てられません
short = { $goods }が足りません
ground-grass = あいている草地が必要です
ground-sand = あいている砂浜が必要です
ground-fertile = 肥えた土地が必要です
ground-rock = 岩の上にしか建てられません
ground-ore = イワバ島の鉄鉱石の上にしか建てられません
needs-tree = となりに木が必要です
needs-farm = 2マス以内に農場が必要です
needs-cottage = 2マス以内に住まいが必要です
too-near-woodcutter = ほかのきこり小屋に近すぎます
too-near-quarry = ほかの採石場に近すぎます
too-near-mine = ほかの鉱山に近すぎます
too-near-farm = ほかの農場に近すぎます
too-near-fishery = ほかの漁師小屋に近すぎます
too-near-keep = とりでに近すぎます
nothing-to-undo = 取り消す操作がありません
already-felled = その木は、もう伐採されました
already-built = もう完成しています。「撤去」で取り除けます。
not-on-offer = その技術は、今は選べません

## News, as time passes

felled = しるしをつけた木を伐採しました。
built = { $name }が完成しました。
built-home = { $name }が完成しました。働き手は{ $count }人になりました。
built-no-worker = { $name }が完成しました。働き手がいません。
built-harbour = 港が完成しました。{ $island }を開拓できます。
built-lighthouse = 灯台がともりました。
crafts-first = 技術を習得できます。「その他」、「技術」の順に選んでください。
crafts-again = 新しい技術を選べます。
sound-goal = 目標達成
sound-built = 建物が完成
sound-ready = 次の準備が完了
sound-felled = 木が倒れる音
sound-ending = ファンファーレ

## Survey, on a tile that has no building

tree-gives = 伐採すると、木材が{ $count }個とれます。木はまた育ちます。
sapling-grown = 苗木、{ $percent }%育っています。
keeps-share = 資源の倉庫は、すべてのとりでで共通です。
would-make = ここに{ $noun }を建てると、{ $rate }を生産します。
room-for-home = 住まいを建てられます。
room-for-harbour = 港を建てられます。
no-room-water = 水の上には、なにも建てられません。
no-room = この土地を使う仕事場に近すぎます。

## How a building is doing. Survey says the survey-… form. The detail-… form says the same with no
## name, since it is shown after one.

survey-building = { $name }、{ $percent }%できています。
detail-building = { $percent }%できています。
survey-no-worker = { $name }、働き手がいません。住まいを建てると増えます。
detail-no-worker = 働き手がいません。住まいを建てると増えます。
survey-full = { $name }、休止中です。倉庫がいっぱいです。
detail-full = 休止中です。倉庫がいっぱいです。
survey-lacks-food = { $name }、使える食料がありません。
detail-lacks-food = 使える食料がありません。
survey-lacks-iron = { $name }、使える鉄がありません。
detail-lacks-iron = 使える鉄がありません。
survey-making = { $name }、{ $rate }を生産中です。
detail-making = { $rate }を生産中です。
survey-housing = { $name }、{ $count }人住んでいます。
detail-housing = { $count }人住んでいます。
survey-well = 井戸、近くの住まいに、もうひとり住めます。
detail-well = 近くの住まいに、もうひとり住めます。
survey-windmill = 風車小屋、近くの農場の生産が増えます。
detail-windmill = 近くの農場の生産が増えます。
survey-harbour = 港、新しい島を開拓できます。
detail-harbour = 新しい島を開拓できます。
survey-lighthouse = 灯台、島に明かりをともします。
detail-lighthouse = 島に明かりをともします。

## Crafts

crafts-title = 技術を習得
crafts-text = ひとつ選んでください。このゲームの最後まで使えます。
crafts-known = 習得済みの技術は、{ $crafts }です。
learn-question = { $effect }。ほかのふたつをあきらめて、これを習得しますか？
learned = 「{ $craft }」を習得しました。
craft-saws = のこぎり
effect-saws = きこり小屋ごとに、木材の生産が毎分12個増えます
craft-forestry = 林業
effect-forestry = 伐採でとれる木材が2倍になります
craft-wedges = くさび
effect-wedges = 採石場ごとに、石材の生産が毎分12個増えます
craft-ploughs = 耕作
effect-ploughs = 農場ごとに、食料の生産が毎分24個増えます
craft-nets = 地引き網
effect-nets = 漁師小屋ごとに、食料の生産が毎分18個増えます
craft-carts = トロッコ
effect-carts = 鉱山ごとに、鉄の生産が毎分18個増えます
craft-bellows = ふいご
effect-bellows = 鍛冶屋ごとに、道具の生産が毎分12個増えます
craft-lofts = 屋根裏
effect-lofts = どの住まいにも、もうひとり住めます
craft-cranes = クレーン
effect-cranes = 建設の速さが2倍になります
craft-thrift = 倹約
effect-thrift = 建てるたびの値上がりが半分になります
craft-masonry = 石積み
effect-masonry = 港と灯台の費用が2割下がります
craft-salvage = サルベージ
effect-salvage = 難破船から、木材60個と石材60個がすぐにとれます

## The ending

ending = 3つの明かり
ending-story = 最後の明かりがともります。はるか沖の闇で、あなたたちをここに残していった船団が、こちらへかじを切ります。
ending-tally = はじめは、たったふたりに斧が1本でした。今では{ $count }人が暮らし、建物は{ $buildings }軒。この島々は、あなたたちのものです。
ending-stars = { $day }日目でクリア、{ $stars }です。
ending-aim = { $day }日目までにクリアすると、星がもうひとつ増えます。
ending-best = ベストは{ $day }日目です。
play-on = このまま続ける
new-game-about = 別の島々と、別の技術で遊びます。
