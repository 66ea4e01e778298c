### Japanese. Model-translated, and no native speaker has reviewed it.
### Form of address: polite です・ます in sentences, and nouns or plain verbs on buttons.
### Ines narrates in the same form. Verbs have no particle, since the engine's `hotspot` is "name、verb".

title = 届かなかった手紙
summary = 遊べる、読める物語

## Speakers

speaker-ines = イネス
speaker-conductor = 車掌
speaker-porter = 駅員
speaker-tomas = トマス
speaker-marit = マリット
quoted = 「{ $text }」
line = { $speaker }：{ $text }

## CHAPTER 1
## Ines wakes in a railway carriage at night. This chapter teaches the controls.

chapter-night-train-title = 夜汽車

## The story begins

beat-wake-1-narrator = 目を覚ますと、暗がりでした。その年最後の列車の中です。ひじのあたりで、ランプが消えかけていました。

## She turns up the lamp

beat-light-lamp-hint = とても暗いです。そして、ランプがあります。
beat-light-lamp-1-narrator = ランプを明るくしました。手紙はテーブルの上にありました。眺めているうちに眠ってしまったのです。宛名はかすれていて、よく見る必要がありました。

## She looks at the letter

beat-read-address-hint = 手紙は、取るよりも、まず見るものです。
beat-read-address-1-narrator = 「ヴァルン停車場、時計を巻く人へ」。名前はありません。31年前に投函され、それきり、どの配達人も持ち帰ってきた手紙です。
beat-read-address-2-narrator = わたしは、配達不能郵便局の最後の事務員でした。局は金曜日に閉鎖されました。引き出しは、ひとつを残して、みな空っぽになりました。

## She takes the letter

beat-take-letter-hint = 手紙を列車に置いていくわけにはいきません。
beat-take-letter-too-soon = まだです。あの宛名を、もう一度見るつもりでした。
beat-take-letter-1-narrator = 手紙をかばんにしまいました。やりかけの仕事は、好きではありません。うしろでだれかが、職務上のせきばらいをしました。
keepsake-letter-name = 手紙
keepsake-letter-look = ヴァルン停車場、時計を巻く人へ。

## She talks to the conductor

beat-meet-conductor-hint = だれかが、気づいてもらうのを待っています。
beat-meet-conductor-1-conductor = あと5分でヴァルン停車場です。本当にお降りになるのでしたら、ですが。切符を拝見します。
beat-meet-conductor-2-narrator = コートにも、手袋の中にもありません。焼けた郵便袋からでも宛先を見つけてきたわたしが、切符のしまい場所を思い出せないのです。ヒントのひとつも欲しいところでした。

## The player asks for a hint

beat-remember-1-narrator = 考えるのよ、イネス。小さな厚紙を手にしたら、事務員はどうするでしょう。しおりにするのです。わたしの本は、座席の上にありました。

## She opens the book

beat-find-ticket-hint = 切符は、よいしおりになります。
beat-find-ticket-1-narrator = 90ページに、はさんでありました。いつもの癖で、切符をそのままかばんにしまいました。車掌は、それを黙って見送りました。
keepsake-ticket-name = 切符
keepsake-ticket-look = 片道です。そこまでは考えていませんでした。

## She gives the conductor the ticket

beat-show-ticket-hint = 切符は、かばんの中です。車掌がそれを待っています。
beat-show-ticket-1-narrator = あらためて切符を出すと、車掌はぱちんと穴をあけました。
beat-show-ticket-2-conductor = 時計が止まってから、ヴァルンでお降りのお客さまは初めてです。折り返しは朝の6時にまいります。お出口は、通路の奥でございます。

## She walks to the end of the aisle

beat-walk-aisle-hint = ドアまでは、少し歩くだけです。
beat-walk-aisle-1-narrator = ブレーキがきき始めるなか、客車の奥へ歩きました。

## She opens the door

beat-leave-train-hint = 列車は待ってくれません。
beat-leave-train-1-narrator = ドアをあけると、寒さがわたしの顔をのぞきに来ました。

## Chapter 1, things to use: Carriage

place-carriage-name = 客車
place-carriage-description = 木造の客車です。窓の外を、雪が流れていきます。

thing-lamp-verb = 明るくする
thing-lamp-name = ランプ
thing-lamp-look = 青い炎がひと粒、今にも消えそうでした。
thing-lamp-later = 鉄道の真ちゅうです。磨かれすぎて、やせていました。
thing-lamp-idle = ランプは、もう精いっぱいでした。

thing-letter-verb = 取る
thing-letter-name = 手紙
thing-letter-look = 引き出しで31年を過ごして、かどが丸くなっていました。
thing-letter-not-yet = テーブルに、なにか白いものがありました。もっと明かりが必要でした。

thing-window-verb = 拭く
thing-window-name = 窓
thing-window-look = 松と、雪と、自信のなさそうなわたしの顔でした。
thing-window-not-yet = 松と雪が、闇の中を過ぎていきました。
thing-window-idle = 松が増えました。

thing-conductor-verb = 話す
thing-conductor-name = 車掌
thing-conductor-look = 定刻より早く着いたためしのない人の、落ち着きがありました。
thing-conductor-later = わたしのことなど気にならない、というふりをしていました。
thing-conductor-idle = 切符を拝見します。お急ぎにならず。いえ、少しだけお急ぎを。

thing-book-verb = ひらく
thing-book-name = 本
thing-book-look = 『奥の谷めぐり案内』。ヴァルンの説明は、たったひとことでした。
thing-book-not-yet = しおりをはさんだ案内書です。今はまだ、用がありませんでした。
thing-book-idle = 「ヴァルン停車場。飲食の設備なし」。

thing-aisle-verb = 向かう
thing-aisle-name = 通路の奥
thing-aisle-look = すり切れたじゅうたんが、ドアまで続いていました。
thing-aisle-not-yet = 今からドアの前に並んでも、仕方がありませんでした。
thing-aisle-idle = そこに立って、揺られていました。

thing-door-verb = あける
thing-door-name = 客車のドア
thing-door-look = ガラスの内側に、霜がついていました。
thing-door-not-yet = 列車はまだ走っていましたし、切符もまだ切ってもらっていませんでした。

## Chapter 1, scenery

sight-seat-name = 座席
sight-seat-look = 乗り換え駅を過ぎたあたりから、わたしの形になっていました。
sight-table-name = テーブル
sight-table-look = 40年ぶんの、よその人のお茶の跡がついていました。
sight-rack-name = 網棚
sight-rack-look = 旅行ケースがひとつ、帽子がひとつ。荷造りはすぐに済みました。
sight-poster-name = ポスター
sight-poster-look = 「奥の谷へいらっしゃい」。理由は書いてありませんでした。
sight-far-window-name = 向こうの窓
sight-far-window-look = 同じ松が、ひと足早く見えました。

## CHAPTER 2
## The halt, at midnight, in snow. Ines must thaw the gate to the clock tower.

chapter-varn-halt-title = ヴァルン停車場

## She is left on the platform

beat-arrive-1-narrator = 列車は明かりを連れて、谷をのぼっていきました。ヴァルン停車場にあるのは、ホームと、街灯と、不釣り合いに立派な時計塔だけ。時計は4時10分で止まっていました。

## She talks to the porter

beat-meet-porter-hint = 時計を巻く人がだれなのか、駅員なら知っているでしょう。
beat-meet-porter-1-porter = こんばんは、だんなさん。いや、奥さんですかね。それとも、牛乳ですか？
beat-meet-porter-2-ines = 郵便です。時計を巻く人は、どなたですか？
beat-meet-porter-3-porter = いませんよ。庭の門の先、あの上にトマスさんが住んでますが、巻きはしません。もっとも、門は凍ってますがね。やかんでお湯を沸かしてあげたいんですが、めがねなしでマッチを擦るのは、おっかなくて。
beat-meet-porter-4-porter = 学校の子どもたちが借りていったんです。広場の紳士に貸すんだそうで。

## She may ask him about the clock

beat-ask-clock-topic = 時計のこと
beat-ask-clock-1-ines = 時計は、どうして止まったのですか？
beat-ask-clock-2-porter = あれはマリットさんの時計でしてね。毎朝巻いて、階段で歌ってたもんです。それがある冬、病気になって、そのあとトマスさんは、止まるにまかせたんですよ。4時10分までは、もちました。

## She may ask him about Tomas

beat-ask-tomas-topic = トマスのこと
beat-ask-tomas-1-ines = トマスさんは、おりてこないのですか？
beat-ask-tomas-2-porter = 食べものは、わたしがロープで上げるんです。すると、かごが隅まで拭かれて戻ってきます。まあ、親しい仲ですよ。

## She searches the snowman

beat-take-spectacles-hint = 広場に、身じろぎひとつしない紳士がいます。
beat-take-spectacles-1-narrator = 広場にいる紳士はひとりだけで、雪でできていました。にんじんからめがねを外しても、いやな顔ひとつしませんでした。
keepsake-spectacles-name = めがね
keepsake-spectacles-look = ジャムの瓶ほど分厚く、同じくらい冷えていました。

## She gives the porter his spectacles

beat-return-spectacles-hint = かばんの中のものを、駅員が喜びそうです。
beat-return-spectacles-1-narrator = 駅員に、めがねを返しました。
beat-return-spectacles-2-porter = おお！そこにいらしたんですか。山もありますねえ。さあ、お客さん、マッチはお任せします。わたしはしばらく、あれこれ眺めていたいんで。
keepsake-matches-name = マッチ
keepsake-matches-look = 残りは3本。わたしなら1本で足ります。

## She uses the matches on the brazier

beat-light-brazier-hint = 石炭こんろの支度はできています。あとは火だけです。
beat-light-brazier-1-narrator = 石炭こんろには、1本目で火がつきました。まわり3メートルの雪が、こがね色になりました。

## She takes the kettle

beat-take-kettle-hint = お湯は、やかんから始まります。
beat-take-kettle-1-narrator = ベンチのやかんを手に取りました。中は空っぽで、駅の蛇口は、わたしの腕ほどのつららを下げていました。
keepsake-kettle-name = 空っぽのやかん
keepsake-kettle-look = へこんで、すすけて、乾いていました。

## She uses the kettle on the snowdrift

beat-fill-kettle-hint = 考えようによっては、広場は水だらけです。
beat-fill-kettle-1-narrator = 形にさえこだわらなければ、水はいくらでもありました。吹きだまりの雪を、やかんに詰めました。
keepsake-snow-kettle-name = 雪入りのやかん
keepsake-snow-kettle-look = ふたまでぎっしりです。火を恋しがっていました。

## She puts the kettle on the brazier

beat-boil-kettle-hint = 雪と火があれば、お湯ができます。
beat-boil-kettle-too-soon = 石炭こんろは、雪と同じくらい冷えていました。まず火をつけなくてはなりません。
beat-boil-kettle-1-narrator = やかんを火にかけ、ふたりでじっと見守りました。見ていると沸かないと言いますが、それでも沸きました。
keepsake-hot-kettle-name = 沸いたやかん
keepsake-hot-kettle-look = ぶつぶつと、ひとりごとを言っていました。

## She pours the kettle over the gate

beat-thaw-gate-hint = 門は凍っていて、やかんは熱くなっています。
beat-thaw-gate-1-narrator = 門にお湯をかけました。氷は透きとおり、二度ぴしりと鳴って、掛け金からまるごと滑り落ちました。

## She opens the gate

beat-open-gate-hint = もう、門はひらきます。
beat-open-gate-1-narrator = 門の先には、雪に埋もれた庭と、扉と、84段の階段がありました。数えたのです。癖ですから。

## Chapter 2, things to use: Platform

place-platform-name = ホーム
place-platform-description = 街灯がひとつ、ベンチがひとつ。冷えた石炭こんろのそばに、駅員がいます。

thing-timetable-verb = 読む
thing-timetable-name = 時刻表
thing-timetable-look = 40本は書ける枠に、列車は朝晩の2本だけでした。
thing-timetable-idle = のぼり、夜11時50分。くだり、朝6時。それで全部でした。

thing-kettle-verb = 取る
thing-kettle-name = やかん
thing-kettle-look = 乗客のような顔で、ベンチに座っていました。

thing-porter-verb = 話す
thing-porter-name = 駅員
thing-porter-look = 大柄でおだやかな人が、目を細めて、わたしの少し横を見ていました。
thing-porter-later = 見えるのがうれしくて、あれこれ眺め続けていました。
thing-porter-idle = はい、なんでしょう、お客さん？

thing-brazier-verb = さわる
thing-brazier-name = 石炭こんろ
thing-brazier-look = 石炭も、たきつけも組んであるのに、火をつけた跡がありませんでした。
thing-brazier-later = 見渡すかぎり、暖かい色はここだけでした。
thing-brazier-idle = 火をたくには、よい場所でした。

thing-to-yard-verb = 向かう
thing-to-yard-name = 広場
thing-to-yard-look = 小道が、塔の足もとへ回り込んでいました。

## Chapter 2, things to use: Yard

place-yard-name = 広場
place-yard-description = 雪だるまと、深い吹きだまり。時計塔の下に、鉄の門があります。

thing-to-platform-verb = 向かう
thing-to-platform-name = ホーム
thing-to-platform-look = わたしの足跡が、街灯まで続いていました。

thing-snowman-verb = 調べる
thing-snowman-name = 雪だるま
thing-snowman-look = 学者ふうの雪だるまです。にんじんの上で、なにかが光りました。
thing-snowman-later = めがねがないと、若く見えました。
thing-snowman-idle = ほかに申告するものは、ないようでした。

thing-drift-verb = 掘る
thing-drift-name = 吹きだまり
thing-drift-look = きれいで、深くて、欲しいだけありました。
thing-drift-idle = これも水の一種です。あとは、運ぶ入れ物さえあればよいのでした。

thing-gate-verb = あける
thing-gate-name = 庭の門
thing-gate-look = 掛け金は、ひとかたまりの氷になっていました。
thing-gate-later = しずくを垂らして、少しきまりが悪そうでした。
thing-gate-idle = かちかちに凍っていました。なにか熱いものを、かけてやる必要がありました。

thing-tower-verb = 呼びかける
thing-tower-name = 時計塔
thing-tower-look = 針は4時10分を指していました。その下の窓に、ひとつだけ明かりがありました。
thing-tower-idle = 呼んでみました。カーテンが動いて、また元に戻りました。

## Chapter 2, scenery

sight-lamp-room-name = ランプ小屋
sight-lamp-room-look = 鍵がかかっていて、灯油のにおいがしました。外の蛇口は、しずくを落としかけたまま凍っていました。
sight-trunk-name = トランク
sight-trunk-look = 荷札には「のちほど引き取り」。のちほどは、まだ来ていませんでした。
sight-bench-name = ベンチ
sight-bench-look = 4人掛けです。雪と相席なら、ひとり掛けでした。
sight-name-board-name = 駅名の看板
sight-name-board-look = 「ヴァルン」。看板の代金は、字数で決まったのでしょう。
sight-lamp-post-name = 駅の街灯
sight-lamp-post-look = ホームだけを照らして、あとは月に任せていました。
sight-lantern-name = ランタン
sight-lantern-look = ホームと広場を結ぶ小道を、照らしていました。
sight-hare-name = 野ウサギ
sight-hare-look = 列車を迎えに来たのは、この1匹だけでした。
sight-wall-name = 庭の塀
sight-wall-look = 手紙を預かる身でよじ登るには、凍りすぎていました。

## CHAPTER 3
## The top of the tower. Tomas will not take the letter, so Ines gets the clock going.

chapter-clock-room-title = 時計の部屋

## She reaches the top of the stairs

beat-climb-1-narrator = てっぺんには、暖かく狭い部屋があり、老人がいました。階段の足音を一段残らず聞いていながら、立ち上がらなかった人です。

## She offers Tomas the letter

beat-offer-letter-hint = かばんに手紙があります。はるばる旅をしてきた手紙です。
beat-offer-letter-1-narrator = 手紙を差し出しました。老人はその筆跡を長いこと見つめてから、両手をひざの下に隠しました。
beat-offer-letter-2-tomas = それは、時計を巻く人への手紙です。時計を巻く人はおりません。これまでの配達人9人にも、そう言いました。
beat-offer-letter-3-ines = もし、だれかが巻いたら？
beat-offer-letter-4-tomas = 動きはしません。
beat-offer-letter-5-narrator = けれど、そう言いながら、老人はアーチの奥をちらりと見ました。そして、やめろとは言いませんでした。

## She may ask him about Marit

beat-ask-marit-topic = マリットのこと
beat-ask-marit-1-ines = マリットさんのことを、聞かせてください。
beat-ask-marit-2-tomas = 塔の時計はマリット、懐中時計はわたしの受け持ちでした。あなたには根気があって、わたしには腕っぷしがある、と言いましてな。わたしが次にすることを、いつも知っていました。じつに腹立たしかった。

## She may ask him about the time that the clock shows

beat-ask-time-topic = 4時10分のこと
beat-ask-time-1-ines = なぜ、4時10分なのですか？
beat-ask-time-2-tomas = みな、マリットが死んだ時刻だと思っています。最後に巻いたぶんが尽きた、それだけのことです。まる一日と半日、ここに座って聞いていました。

## She reads the card, which Marit wrote

beat-read-card-hint = 時計の世話をしていた人が、そばに手順を書き残しているかもしれません。
beat-read-card-1-narrator = 機械のそばに、カードがピンで留めてありました。手紙と同じ筆跡です。「油をさす。おもりをかける。40回巻く、遠慮は無用」。

## She searches the shelf

beat-take-oil-hint = カードには「油をさす」とあります。トマスは、道具を居間に置いています。
beat-take-oil-1-narrator = 居間の棚に、油差しがありました。油は新しいものでした。この人は、ずっと買い続けていたのです。
keepsake-oil-name = 油差し
keepsake-oil-look = 鼻が長く、中身は半分ほどでした。

## She oils the clock's wheels

beat-oil-wheels-hint = 歯車が乾いています。
beat-oil-wheels-1-narrator = 歯車に、一滴ずつ油をさしました。
beat-oil-wheels-2-tomas = 軸です、歯じゃない！
beat-oil-wheels-3-narrator = あそこから見えるはずは、ないのでした。

## She lifts the teapot

beat-take-bob-hint = 振り子のおもりは、丸くて平たい真ちゅうです。ティーポットの台も、そうです。
beat-take-bob-1-narrator = ティーポットの下には、裏にフックのついた真ちゅうの円盤がありました。毎日いやでも目にする場所に、置いていたのです。
keepsake-bob-name = 真ちゅうの円盤
keepsake-bob-look = ずしりと重く、裏にはフック、おもてにはお茶のしみがありました。

## She hangs the disc on the pendulum

beat-hang-bob-hint = 振り子の輪には、なにもかかっていません。
beat-hang-bob-1-narrator = 円盤のフックを、振り子にかけました。振り子は、馬が引き具を受けるように、その重みを受けとめました。

## She talks to Tomas again

beat-ask-for-crank-hint = 足りないのはクランクだけです。持っていそうな人は、ひとりしかいません。
beat-ask-for-crank-1-narrator = 残るはクランクです。もののありかには、鼻がききます。わたしは、老人の前に立ちました。
beat-ask-for-crank-2-tomas = あなたが巻けば、マリットの巻いた時計ではなくなります。ただの時計になってしまう。
beat-ask-for-crank-3-ines = 今だって、ただの時計です。昔は、この谷の時間そのものでした。
beat-ask-for-crank-4-narrator = しばらくして、老人はカーディガンの内側に手を差し入れました。クランクは、温まっていました。
keepsake-crank-name = クランク
keepsake-crank-look = 握りは、もっと小さな手の形にすり減っていました。

## She uses the crank on the drum

beat-wind-clock-hint = 巻き上げドラムに、四角い突起があります。
beat-wind-clock-1-narrator = 40回巻きました。遠慮はしませんでした。振り子が身を乗り出し、戻ってきて、塔全体が静かに時を数え始めました。

## She offers the letter again, and it is hers to read

beat-deliver-letter-hint = 時計を巻く人が現れました。これで手紙を届けられます。
beat-deliver-letter-too-soon = 老人は首を振りました。時計は、まだ動いていませんでした。
beat-deliver-letter-1-narrator = もう一度、手紙を差し出しました。老人のほおは濡れていて、あと少しで笑顔になるところでした。
beat-deliver-letter-2-tomas = 封筒をお読みなさい、郵便屋さん。巻いたのは、わたしではありません。
beat-deliver-letter-3-narrator = 26年勤めて、自分宛ての手紙をあけたことは、一度もありませんでした。封の切り方は、ひどいものでした。
beat-deliver-letter-4-marit = 見知らぬあなたへ。あの人は時計を止まるにまかせるでしょうし、この手紙も、だれからも受け取らないでしょう。ですから手紙は、あの人と同じくらい頑固なだれかに出会うまで、ぐるぐる回り続けます。
beat-deliver-letter-5-marit = これを読んでいるなら、あの人はクランクを渡したのですね。ありがとう。さあ、あの人を階段の下まで連れ出して、卵をひとつ食べさせてください。よろしければ、椅子もあります。もともと、座るためのものですから。

## She looks at the empty chair

beat-look-at-chair-hint = 手紙に、椅子のことが書いてありました。見る価値はあります。
beat-look-at-chair-1-narrator = わたしは椅子を見ました。トマスは立ち上がり、背もたれから赤いマフラーを取って、首にかけました。
beat-look-at-chair-2-tomas = マリットは、なんと？
beat-look-at-chair-3-ines = 卵を、だそうです。

## Chapter 3, things to use: Parlour

place-parlour-name = 居間
place-parlour-description = ストーブと、ひじかけ椅子がふたつ。その片方に、老人が座っています。

thing-shelf-verb = 調べる
thing-shelf-name = 棚
thing-shelf-look = 小さな道具が、大きさの順に並んでいました。長いブリキの鼻をしたものもありました。
thing-shelf-later = 小さな道具と、油差しのあったところに、きれいな丸い跡がありました。
thing-shelf-idle = 残りの道具は、事務員には繊細すぎました。

thing-tomas-verb = 話す
thing-tomas-name = トマス
thing-tomas-look = だれも使わない部屋のように、きちんとした人でした。
thing-tomas-later = 首を少しかしげていました。数えているのです。
thing-tomas-idle = それで？景色を見に、ここまでのぼったわけではないでしょう。

thing-teapot-verb = 持ち上げる
thing-teapot-name = ティーポット
thing-teapot-look = 丸い真ちゅうのなにかに載っていました。ティーポットには、もったいない台でした。
thing-teapot-later = テーブルにじかに置かれても、少しも困っていませんでした。
thing-teapot-idle = 出すぎたお茶が、ひとりぶんだけありました。

thing-chair-verb = 座る
thing-chair-name = あいている椅子
thing-chair-look = 毎日ほこりを払われている椅子です。背もたれに、赤いマフラーがかかっていました。
thing-chair-idle = その椅子は、いけません。言われなくても、わかりました。

thing-to-works-verb = 向かう
thing-to-works-name = 機械室
thing-to-works-look = アーチの奥では、文字盤から月の光が差していました。

## Chapter 3, things to use: Clockwork

place-works-name = 機械室
place-works-description = 月に照らされた文字盤の前で、大きな真ちゅうの歯車が止まっています。

thing-to-parlour-verb = 向かう
thing-to-parlour-name = 居間
thing-to-parlour-look = ストーブの明かりが、床板に落ちていました。

thing-card-verb = 読む
thing-card-name = カード
thing-card-look = 油をさす。おもりをかける。40回巻く、遠慮は無用。

thing-wheels-verb = 押す
thing-wheels-name = 歯車
thing-wheels-look = ほこりはひとつもなく、油も一滴もありませんでした。
thing-wheels-later = 濡れた石のように光っていました。
thing-wheels-idle = 押すのは、時計に任せることにしました。

thing-rod-verb = 揺らす
thing-rod-name = 振り子
thing-rod-look = 長い棒です。おもりがかかるはずの輪には、なにもありませんでした。
thing-rod-later = お茶のしみを壁に向けて、元の姿に戻っていました。
thing-rod-idle = 二度揺れて、思い直しました。

thing-drum-verb = 回す
thing-drum-name = 巻き上げドラム
thing-drum-look = クランクをはめるための、四角い突起がありました。
thing-drum-later = ロープで丸々と太っていました。これで一昼夜はもちます。
thing-drum-idle = 指では、どうにもなりませんでした。

## Chapter 3, scenery

sight-workbench-name = 作業台
sight-workbench-look = よその人の懐中時計が、引き出し6つぶん。どれも修理済みで、どれも返されていませんでした。
sight-tower-window-name = 窓
sight-tower-window-look = ここからなら、列車を降りない人が、全員よく見えました。
sight-portrait-name = 肖像画
sight-portrait-look = 赤いマフラーの小柄な女の人が、なにか言いかけていました。
sight-stove-name = ストーブ
sight-stove-look = この塔でただひとつ、休ませてもらえなかったものでした。
sight-dial-name = 文字盤
sight-dial-look = 裏から見ると、7時50分でした。だからといって、ましにはなりませんでした。
sight-ladder-name = はしご
sight-ladder-look = 釣り鐘まで続いていました。のぼるのは、84段でたくさんでした。
sight-bell-name = 釣り鐘
sight-bell-look = 31年間、息をひそめたままでした。
sight-stairs-name = 階段
sight-stairs-look = 仕事を残しておりるために、あれだけのぼったのではありません。

## CHAPTER 4
## The platform at dawn. The player chooses one of two endings.

chapter-first-light-title = 夜明け

## She and Tomas come down from the tower

beat-descend-1-narrator = 休み休みおりるうちに、6時近くになりました。谷のあちこちで、人々が寝間着のまま外に出て、自分の時計を確かめていました。

## She talks to Tomas

beat-breakfast-hint = トマスが、なにか言いたそうです。
beat-breakfast-1-tomas = あれは、毎日巻かねばなりません。わたしには腕っぷしがない。いや、言ってみただけです。
beat-breakfast-2-narrator = くだり列車が着いて、息をついていました。局は閉鎖され、かばんは空っぽでした。わたしの行き先をだれも書いてくれていないのは、初めてのことでした。

## She may ask the porter about the post

beat-ask-post-topic = 郵便のこと
beat-ask-post-1-ines = こちらには、郵便はよく届きますか？
beat-ask-post-2-porter = ランプ小屋に、だれにも宛名の読めないのが、ひと袋ありましてね。もう何年もそのままです。まあ、お客さんのご専門じゃないでしょうがねえ。

## One ending: she boards the train

beat-go-home-hint = 列車に乗るか、ここに残るか。どちらも、ひとつの結末です。
beat-go-home-too-soon = トマスにひとこともなく、帰るわけにはいきませんでした。
beat-go-home-1-narrator = わたしは列車に乗りました。動き出すと時計が6時を打ち、赤いマフラーが、松林に隠れるまで振られていました。
beat-go-home-2-narrator = 今は、駅員が時計を巻いています。それがどんなに下手か、トマスが毎週書いてよこします。封筒には「頑固な人へ」としかありませんが、まだ一度も迷子になっていません。

## The other ending: she stays

beat-stay-too-soon = トマスが、わたしと目を合わせようとしていました。
beat-stay-1-narrator = 片道ぶんしか払っていませんので、と車掌に告げました。時計が6時を打ち、列車は31年ぶりに、定刻どおり出ていきました。
beat-stay-2-narrator = 階段は84段、巻くのは40回。椅子は、たいへんよい座り心地です。お便りをくださるなら、宛名はもう、ご存じですね。

## Chapter 4, things to use: Platform at dawn

place-dawn-name = 夜明けのホーム
place-dawn-description = 薄紅色の雪と、朝食をとるふたり。くだり列車が待っています。

thing-train-verb = 乗る
thing-train-name = くだり列車
thing-train-look = 同じ車掌が、同じドアを押さえていました。

thing-dawn-tomas-verb = 話す
thing-dawn-tomas-name = トマス
thing-dawn-tomas-look = 外で見ると、背の高い人でした。
thing-dawn-tomas-idle = 申し分のない卵です。マリットには、内緒ですぞ。

thing-dawn-porter-verb = 話す
thing-dawn-porter-name = 駅員
thing-dawn-porter-look = 石炭のシャベルで、目玉焼きを作っていました。
thing-dawn-porter-idle = もうひとつありますよ、お客さん。

thing-path-verb = ここに残る
thing-path-name = 時計塔
thing-path-look = 5時58分。合っていました。

## Chapter 4, scenery

sight-engine-name = 機関車
sight-engine-look = 帰り道を知っている馬のように、湯気を立てて待っていました。
sight-dawn-lamp-room-name = ランプ小屋
sight-dawn-lamp-room-look = 外の蛇口から、しずくが落ち始めていました。
sight-notice-name = 時刻表
sight-notice-look = くだり、朝6時。今朝ばかりは、本当になりそうでした。
sight-dawn-bench-name = ベンチ
sight-dawn-bench-look = だれかが、片側の雪を払っていました。
sight-dawn-name-board-name = 駅名の看板
sight-dawn-name-board-look = 「ヴァルン」。だんだん、住所らしく見えてきました。
sight-fire-name = 石炭こんろ
sight-fire-look = わたしのマッチ1本で、まだ燃えていました。
sight-dawn-hare-name = 野ウサギ
sight-dawn-hare-look = なりゆきを見届けようと、寝ずに待っていたのでした。
sight-dawn-snowman-name = 雪だるま
sight-dawn-snowman-look = 朝日が、だいぶこたえているようでした。

## Menus

subtitle = 遊べる、読める、短い物語
play = プレイ
continue = 続きから
chapters = 目次
numbered-chapter = 第{ $number }章、{ $title }
earlier = 前にいた場面へ
forget-question = 残せる場面は、ひとつだけです。前にいた「{ $title }」の場面を消去しますか？
restart-question = この章をやり直しますか？
restart-warning = 前にいた場面は、ひとつしか残せません。
new-refused = 前にいた場面がすでに残っているため、今の物語を続けます。はじめから遊ぶには、「{ chapters }」を選んでください。
progress-reset = 記録をリセットしました
guided = 必要なものだけ
guided-description = オンにすると、探すのに疲れやすい人のために、物語が進むものだけを選択肢にします。
help = ものを使ったり、見たり、人と話したりして進めます。かばんの中のものは、手に持ってから、使う相手を選んでください。「{ hint }」を選ぶと、まず手がかりが、次に手順そのものがわかります。失敗も、時間制限もありません。
the-end = 終わり
ending = 手紙は届きました。最後の章には、もうひとつの結末があります。
last-chapter-again = 最後の章をもう一度

## In a scene
##
## Some phrases here are given ids, which a translation may select on, to agree in gender or case.
## A keepsake's id is one of: ticket, spectacles, matches, kettle, snow-kettle, hot-kettle, oil, bob, crank, letter.
## A thing's id is the middle of its keys above, less any "dawn-": lamp, to-yard, tomas and so on.

status = 第{ $number }章、{ $title }
status-in-hand = { $chapter }。手持ち：{ $name }
bag = かばん
hint = ヒント
put-away = しまう
again = 今の話をもう一度
give-to =
    { $keepsake ->
        [ticket] 切符を渡す
        [spectacles] めがねを渡す
        [matches] マッチを渡す
        [kettle] やかんを渡す
        [snow-kettle] やかんを渡す
        [hot-kettle] やかんを渡す
        [oil] 油差しを渡す
        [bob] 円盤を渡す
        [crank] クランクを渡す
        [letter] 手紙を渡す
       *[other] 手持ちを渡す
    }
use-on =
    { $keepsake ->
        [ticket] 切符を使う
        [spectacles] めがねを使う
        [matches] マッチを使う
        [kettle] やかんを使う
        [snow-kettle] やかんを使う
        [hot-kettle] やかんを使う
        [oil] 油差しを使う
        [bob] 円盤を使う
        [crank] クランクを使う
        [letter] 手紙を使う
       *[other] 手持ちを使う
    }
gained = { $name }をかばんにしまいました
in-hand = { $name }を手に持ちました。
was-put-away = しまいました
no-use = それをいただいても、困ります。
no-good = それでは役に立ちそうにありませんでした。かばんに戻しました。
empty-bag = かばんは空っぽです
busy = お待ちください
not-now = 今はできません

## The second hint, which tells the player the very button to choose

step-use = 「{ $name }、{ $verb }」を選んでください。
step-look = 「見る」で、{ $name }を選んでください。
step-hold = 「{ bag }」、「{ $name }」の順に選んでください。
step-put-away = 「{ put-away }」を選んでください。

## Captions of sounds, for a player who cannot hear them

sound-rails = レールを走る車輪の音
sound-flame = 火がつく音
sound-whistle = やかんが鳴る音
sound-ice = 氷が割れる音
sound-clock = 時計が時を刻み、鐘を打つ音
sound-marit = マリットの歌
sound-found = なにかが見つかった音

## The prose page

prose-chapter = 第{ $number }章：{ $title }
prose-speaker = { $speaker }：
prose-other-ending = あるいは、こんな結末だったのかもしれません
prose-play-link = ゲームで遊ぶ
prose-hub-link = ゲーム一覧
prose-next = 次へ
prose-again = もう一度
prose-previous = 前へ
prose-play = ゲームで遊ぶ
prose-help = 物語の全文を、読んだり聞いたりできます。「{ prose-next }」で、次の段落を読み上げます。
prose-beginning = ここが物語のはじめです
prose-missing = 物語に、その場面はありません
