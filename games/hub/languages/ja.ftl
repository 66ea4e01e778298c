### Japanese. Model-translated, and no native speaker has reviewed it.
### Form of address: polite です・ます in sentences, and nouns or plain verbs on buttons.

title = カーブカット

## The front page

choose = ゲームを選んでください。
no-games = ゲームがありません。
chosen-genre = ジャンル：{ $name }。
continue = 続きから
nothing-played = まだ遊んだゲームがありません
genres = ジャンル
about = サイト情報

## The list of genres

all = すべて
games = ゲーム{ $count }本
genre-action = アクション
genre-arcade = アーケード
genre-board = ボードゲーム
genre-casino = カジノ
genre-classic = 定番
genre-educational = 学習
genre-interactive = アドベンチャー
genre-memory = 記憶力
genre-puzzle = パズル
genre-racing = レース
genre-simulation = シミュレーション
genre-sports = スポーツ
genre-strategy = 戦略
genre-trivia = クイズ

## About
##
## The accessibility statement, a page at a time. It is mostly read by parents and teachers.
## Keep the names Chromium, Linux, axe, Orca, Safari, iPad, Android and NVDA.

statement-heading = { $title }、{ $pages }ページ中{ $page }ページ
next = 次へ
previous = 前へ

statement-reporting-title = 問題の報告
statement-reporting-text = 使ったゲーム、ブラウザー、操作方法と、なにが起きたかをお知らせください。
write-to = 連絡先：{ $address }
tell-whoever = このサイトのリンクを教えてくれた人に伝えてください。
report = 問題を報告

statement-tested-title = テストしたこと
statement-tested-text = Linux上のChromiumで、自動テストがこれらのゲームをプレイしています。操作には、キーボード、マウス、スイッチ1個と2個、エミュレートしたスマートフォンとゲームパッドを使います。画面はaxeで検査し、実際のスクリーンリーダーOrcaの読み上げも確認しています。

statement-untested-title = テストしていないこと
statement-untested-text = スイッチやスクリーンリーダーを毎日使う人による検証は、まだ受けていません。実際のスマートフォン、Safari、Orca以外のスクリーンリーダーでは試していません。iPadとAndroidの声、NVDAのキー操作は、ソフトウェアによる再現でのみテストしました。

statement-translations-title = 翻訳
statement-translations-text = これらのゲームは英語で書かれました。翻訳はAIモデルによるもので、母語話者の確認は受けていません。

statement-privacy-title = プライバシー
statement-privacy-text = アカウントも、追跡も、ほかのサーバーへの通信もありません。設定と記録は、このブラウザーの中だけに保存されます。

statement-saves-title = セーブデータを残すには
statement-saves-text = 先にこのサイトをホーム画面に追加し、そこから遊んでください。そうしないと、1週間アクセスがない場合に、Safariが設定と記録を消去することがあります。

## Mistakes in the list of games
##
## The list is a file, games.json, which a teacher may edit. These follow "Choose a game."
## Keep "games", "games.json", "UTF-8", "id" and "path" as they are: they are names in that file or of it.

fault-unreadable = ゲーム一覧を読み込めませんでした：{ $cause }。
fault-no-games = ゲーム一覧を読み込めませんでした。「games」という名前のリストがありません。
fault-encoding = ゲーム一覧に読み込めない文字があったため、その部分を省きました。games.jsonをUTF-8で保存してください。
fault-report = 報告先が、ウェブやメールのアドレスではありません。
fault-too-many = 上限の{ $limit }件を超えた項目をスキップしました。
fault-missing = { $entry }番目の項目をスキップしました。{ $field }がありません。
fault-too-long = { $entry }番目の項目をスキップしました。{ $field }が上限の{ $limit }文字を超えています。
fault-unquoted = { $entry }番目の項目をスキップしました。{ $field }が引用符で囲まれていません。
fault-path = { $entry }番目の項目をスキップしました。pathがウェブのアドレスではありません。
fault-repeated = { $entry }番目の項目をスキップしました。idが前の項目と同じです。
more-faults = ほかに{ $count }件あります。
