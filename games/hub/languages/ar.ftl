### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.

title = كيربكَت

## The front page

choose = اختر لعبة.
no-games = لا توجد ألعاب.
chosen-genre = النوع: { $name }.
continue = متابعة
nothing-played = لم تبدأ أي لعبة بعد
genres = النوع
about = نبذة

## The list of genres

all = الكل
games =
    { $count ->
        [zero] لا ألعاب
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }
genre-action = حركة
genre-arcade = أركيد
genre-board = ألعاب لوحية
genre-casino = كازينو
genre-classic = كلاسيكية
genre-educational = تعليمية
genre-interactive = قصص تفاعلية
genre-memory = ذاكرة
genre-puzzle = ألغاز
genre-racing = سباقات
genre-simulation = محاكاة
genre-sports = رياضة
genre-strategy = استراتيجية
genre-trivia = أسئلة ومعلومات

## About
##
## The accessibility statement, a page at a time. It is mostly read by parents and teachers.
## Keep the names Chromium, Linux, axe, Orca, Safari, iPad, Android and NVDA.

statement-heading = { $title }، { $page } من { $pages }
next = التالي
previous = السابق

statement-reporting-title = الإبلاغ عن مشكلة
statement-reporting-text = اذكر اللعبة والمتصفح ووسيلة التحكم، وما الذي حدث.
write-to = اكتب إلى { $address }
tell-whoever = أخبر من أعطاك رابط هذا الموقع.
report = إبلاغ عن مشكلة

statement-tested-title = ما تم اختباره
statement-tested-text = تلعب اختبارات آلية هذه الألعاب في كروميوم على لينكس: بلوحة المفاتيح والفأرة، وبمفتاح تحكم واحد وبمفتاحين، وعلى محاكاة للهواتف وأذرع الألعاب. وتفحص الشاشات بأداة آكس، وتستمع إلى قارئ الشاشة أوركا الحقيقي.

statement-untested-title = ما لم يتم اختباره
statement-untested-text = لم يراجع هذه الألعاب حتى الآن أحد ممن يستخدمون مفتاح تحكم أو قارئ شاشة كل يوم. ولم تتم تجربتها على هاتف حقيقي، ولا في سفاري، ولا مع قارئ شاشة غير أوركا. أما أصوات آيباد وأندرويد وأزرار إن في دي إيه، فتم اختبارها بالمحاكاة فقط.

statement-translations-title = الترجمات
statement-translations-text = لغة هذه الألعاب الأصلية هي الإنجليزية. الترجمات من إنتاج نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة.

statement-privacy-title = خصوصيتك
statement-privacy-text = لا حسابات، ولا تتبع، ولا اتصال بخوادم أخرى. تبقى إعداداتك وتقدمك في هذا المتصفح.

statement-saves-title = الاحتفاظ بالألعاب المحفوظة
statement-saves-text = أضف هذا الموقع إلى الشاشة الرئيسية أولًا، والعب من هناك. وإلا فقد يحذف سفاري الإعدادات والتقدم بعد سبعة أيام بلا زيارة.

## Mistakes in the list of games
##
## The list is a file, games.json, which a teacher may edit. These follow "Choose a game."
## Keep "games", "games.json", "UTF-8", "id" and "path" as they are: they are names in that file or of it.

fault-unreadable = تعذرت قراءة قائمة الألعاب: { $cause }.
fault-no-games = تعذرت قراءة قائمة الألعاب: ليس فيها قائمة باسم «games».
fault-encoding = تعذرت قراءة بعض النص في قائمة الألعاب، فتم تجاهله. احفظ games.json بترميز UTF-8.
fault-report = عنوان البلاغات ليس عنوان ويب ولا بريدًا إلكترونيًا.
fault-too-many = تم تخطي البنود الزائدة على الحد، وهو { $limit }.
fault-missing = تم تخطي البند { $entry }: ينقصه الحقل { $field }.
fault-too-long =
    تم تخطي البند { $entry }: الحقل { $field } يتجاوز الحد، وهو { $limit ->
        [zero] { $limit } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $limit } أحرف
        [many] { $limit } حرفًا
       *[other] { $limit } حرف
    }.
fault-unquoted = تم تخطي البند { $entry }: الحقل { $field } ليس بين علامتي اقتباس.
fault-path = تم تخطي البند { $entry }: الحقل path ليس عنوان ويب.
fault-repeated = تم تخطي البند { $entry }: قيمة id فيه مستخدمة في بند سابق.
more-faults =
    { $count ->
        [zero] ولا أخطاء أخرى.
        [one] وخطأ آخر.
        [two] وخطآن آخران.
        [few] و{ $count } أخطاء أخرى.
        [many] و{ $count } خطأ آخر.
       *[other] و{ $count } خطأ آخر.
    }
