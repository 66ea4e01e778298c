### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.
### Amounts and counts are in the nominative, so each sentence gives them a place that takes it.

title = الجزيرة
summary = إعمار أرخبيل
help = عمّر ثلاث جزر، وأشعل منارة في كل منها. زر «الهدف» يخبرك دائمًا بالخطوة التالية، و«عرض المكان» ينقلك إليها. زر «قَطْع» يحدد شجرة ليقطعها عمالك، و«بناء» يضع مبنى. كل منشأة تحتاج إلى عامل، والمساكن تجلب المزيد. يزيد إنتاج المنشأة في الموقع الجيد، وزر «معاينة» يخبرك بمقداره. زر «انتظار» يجعل الوقت يمر. لا شيء يفسد، وزر «إزالة» يعيد ثمن المبنى. «الحِرَف» تغير القواعد، ولك أن تختار منها. كلما أنهيت اللعبة أسرع، كسبت نجومًا أكثر.
island-alder = الصفصاف
island-skerry = الصوّان
island-barley = السنابل

## The title screen

motto = ثلاث جزر، ثلاثة أنوار
continue = متابعة
new-game = لعبة جديدة
previous-game = اللعبة السابقة
stage = الهدف { $number } من { $total }
stage-finished = مكتملة
difficulty = الصعوبة
difficulty-gentle = سهل
difficulty-steady = متوسط
difficulty-hard = صعب
best = { $difficulty }، الأفضل: اليوم { $day }، { $stars }
stars =
    { $count ->
        [1] نجمة واحدة
        [2] نجمتان
       *[3] ثلاث نجوم
    }
new-question = بدء لعبة جديدة؟ ستبقى هذه محفوظة باسم «اللعبة السابقة».
new-question-full = بدء لعبة جديدة؟ لا يمكن الاحتفاظ إلا بلعبة سابقة واحدة.
restart-question = بدء هذه الجزر من جديد؟ ستبقى هذه اللعبة محفوظة باسم «اللعبة السابقة».
restart-question-full = بدء هذه الجزر من جديد؟ لا يمكن الاحتفاظ إلا بلعبة سابقة واحدة.
restarted = تمت إعادة البدء
progress-reset = تم حذف التقدم
link-kept = لعبتك الأخيرة محفوظة في القائمة الرئيسية، باسم «اللعبة السابقة».
link-full = هناك لعبتان محفوظتان، لذا تستمر هذه اللعبة. تجد «لعبة جديدة» في القائمة الرئيسية.
no-such-seed = لا توجد جزر بالرقم «{ $value }». الأرقام من 0 إلى { $last }.

## The map's commands, on small buttons. A player picks them by ear, so no two may be alike, nor
## like one of the engine's map-… commands.

goal = الهدف
show = عرض المكان
chop = قَطْع
survey = معاينة
remove = إزالة
crafts = الحِرَف

## Goods. Each has its name alone, and an amount of it.

good-wood = خشب
amount-wood = { $count } من الخشب
good-stone = حجر
amount-stone = { $count } من الحجر
good-food = طعام
amount-food = { $count } من الطعام
good-iron = حديد
amount-iron = { $count } من الحديد
good-tools = أدوات
amount-tools =
    { $count ->
        [zero] { $count } أداة
        [one] أداة واحدة
        [two] أداتان
        [few] { $count } أدوات
        [many] { $count } أداة
       *[other] { $count } أداة
    }
goods = { $first }، { $second }
rate = { $goods } في الدقيقة
rate-from = { $goods } في الدقيقة، والاستهلاك { $input }
workers = العمال
workers-amount = { $count }، منهم { $free } بلا عمل
day = اليوم
status =
    { $count ->
        [zero] { $goods }، { $count } عامل، اليوم { $day }
        [one] { $goods }، عامل واحد، اليوم { $day }
        [two] { $goods }، عاملان، اليوم { $day }
        [few] { $goods }، { $count } عمال، اليوم { $day }
        [many] { $goods }، { $count } عاملًا، اليوم { $day }
       *[other] { $goods }، { $count } عامل، اليوم { $day }
    }

## What is on a tile. Each has its name alone, and a number of such tiles.

name-sea = بحر
count-sea =
    { $count ->
        [zero] لا مربعات بحر
        [one] مربع بحر
        [two] مربعا بحر
        [few] { $count } مربعات بحر
        [many] { $count } مربع بحر
       *[other] { $count } مربع بحر
    }
name-water = ماء
count-water =
    { $count ->
        [zero] لا مربعات ماء
        [one] مربع ماء
        [two] مربعا ماء
        [few] { $count } مربعات ماء
        [many] { $count } مربع ماء
       *[other] { $count } مربع ماء
    }
name-sand = رمل
count-sand =
    { $count ->
        [zero] لا مربعات رمل
        [one] مربع رمل
        [two] مربعا رمل
        [few] { $count } مربعات رمل
        [many] { $count } مربع رمل
       *[other] { $count } مربع رمل
    }
name-grass = عشب
count-grass =
    { $count ->
        [zero] لا مربعات عشب
        [one] مربع عشب
        [two] مربعا عشب
        [few] { $count } مربعات عشب
        [many] { $count } مربع عشب
       *[other] { $count } مربع عشب
    }
name-fertile = أرض خصبة
count-fertile =
    { $count ->
        [zero] لا مربعات أرض خصبة
        [one] مربع أرض خصبة
        [two] مربعا أرض خصبة
        [few] { $count } مربعات أرض خصبة
        [many] { $count } مربع أرض خصبة
       *[other] { $count } مربع أرض خصبة
    }
name-tree = شجرة
count-tree =
    { $count ->
        [zero] لا أشجار
        [one] شجرة واحدة
        [two] شجرتان
        [few] { $count } أشجار
        [many] { $count } شجرة
       *[other] { $count } شجرة
    }
name-sapling = شتلة
count-sapling =
    { $count ->
        [zero] { $count } شتلة
        [one] شتلة واحدة
        [two] شتلتان
        [few] { $count } شتلات
        [many] { $count } شتلة
       *[other] { $count } شتلة
    }
name-rock = صخرة
count-rock =
    { $count ->
        [zero] { $count } صخرة
        [one] صخرة واحدة
        [two] صخرتان
        [few] { $count } صخور
        [many] { $count } صخرة
       *[other] { $count } صخرة
    }
name-ore = خام حديد
count-ore =
    { $count ->
        [zero] لا مربعات خام حديد
        [one] مربع خام حديد
        [two] مربعا خام حديد
        [few] { $count } مربعات خام حديد
        [many] { $count } مربع خام حديد
       *[other] { $count } مربع خام حديد
    }
name-keep = قلعة
count-keep =
    { $count ->
        [zero] { $count } قلعة
        [one] قلعة واحدة
        [two] قلعتان
        [few] { $count } قلاع
        [many] { $count } قلعة
       *[other] { $count } قلعة
    }
name-marked = محددة للقطع
name-being-built = قيد البناء
name-idle = العمل متوقف
nearest-tree = شجرة
nearest-rock = صخرة
nearest-fertile = أرض خصبة
nearest-ore = خام حديد
nearest-smithy = ورشة حدادة

## Buildings. A phrase about one may use three blanks:
##   $name is its name-…, which is also its label in the build menu.
##   $noun is its noun-…, for the inside of a sentence. Only this file uses it, so give it the article
##     and the case that your sentences need.
##   $id is the end of those keys, such as quarry, for choosing a form that agrees with it.
## In the build menu its purpose-… follows its price, and its site-… says where it can go.

name-woodcutter = كوخ حطاب
noun-woodcutter = كوخ حطاب
count-woodcutter =
    { $count ->
        [zero] لا أكواخ حطابين
        [one] كوخ حطاب واحد
        [two] كوخا حطاب
        [few] { $count } أكواخ حطابين
        [many] { $count } كوخ حطاب
       *[other] { $count } كوخ حطاب
    }
purpose-woodcutter = ينتج الخشب
site-woodcutter = على عشب بجانب شجرة
name-quarry = محجر
noun-quarry = محجر
count-quarry =
    { $count ->
        [zero] { $count } محجر
        [one] محجر واحد
        [two] محجران
        [few] { $count } محاجر
        [many] { $count } محجرًا
       *[other] { $count } محجر
    }
purpose-quarry = ينتج الحجر
site-quarry = على صخرة
name-mine = مَنجم
noun-mine = مَنجم
count-mine =
    { $count ->
        [zero] { $count } منجم
        [one] منجم واحد
        [two] منجمان
        [few] { $count } مناجم
        [many] { $count } منجمًا
       *[other] { $count } منجم
    }
purpose-mine = ينتج الحديد ويستهلك الطعام
site-mine = على خام حديد، في جزيرة الصوّان
name-smithy = ورشة حدادة
noun-smithy = ورشة حدادة
count-smithy =
    { $count ->
        [zero] لا ورش حدادة
        [one] ورشة حدادة واحدة
        [two] ورشتا حدادة
        [few] { $count } ورش حدادة
        [many] { $count } ورشة حدادة
       *[other] { $count } ورشة حدادة
    }
purpose-smithy = تنتج الأدوات من الحديد
site-smithy = على عشب
name-cottage = بيت
noun-cottage = بيت
count-cottage =
    { $count ->
        [zero] { $count } بيت
        [one] بيت واحد
        [two] بيتان
        [few] { $count } بيوت
        [many] { $count } بيتًا
       *[other] { $count } بيت
    }
purpose-cottage = يؤوي عاملَين
site-cottage = على عشب
name-longhouse = دار كبيرة
noun-longhouse = دار كبيرة
count-longhouse =
    { $count ->
        [zero] لا دور كبيرة
        [one] دار كبيرة واحدة
        [two] داران كبيرتان
        [few] { $count } دور كبيرة
        [many] { $count } دارًا كبيرة
       *[other] { $count } دار كبيرة
    }
purpose-longhouse = تؤوي أربعة عمال
site-longhouse = على عشب
name-well = بئر
noun-well = بئر
count-well =
    { $count ->
        [zero] { $count } بئر
        [one] بئر واحدة
        [two] بئران
        [few] { $count } آبار
        [many] { $count } بئرًا
       *[other] { $count } بئر
    }
purpose-well = كل مسكن قربها يؤوي عاملًا إضافيًا
site-well = على عشب قرب مسكن
name-farm = مزرعة
noun-farm = مزرعة
count-farm =
    { $count ->
        [zero] { $count } مزرعة
        [one] مزرعة واحدة
        [two] مزرعتان
        [few] { $count } مزارع
        [many] { $count } مزرعة
       *[other] { $count } مزرعة
    }
purpose-farm = تنتج الطعام
site-farm = على أرض خصبة
name-fishery = مَصيد سمك
noun-fishery = مَصيد سمك
count-fishery =
    { $count ->
        [zero] لا مصايد سمك
        [one] مَصيد سمك واحد
        [two] مَصيدا سمك
        [few] { $count } مصايد سمك
        [many] { $count } مَصيد سمك
       *[other] { $count } مَصيد سمك
    }
purpose-fishery = ينتج الطعام
site-fishery = على رمل
name-windmill = طاحونة
noun-windmill = طاحونة
count-windmill =
    { $count ->
        [zero] { $count } طاحونة
        [one] طاحونة واحدة
        [two] طاحونتان
        [few] { $count } طواحين
        [many] { $count } طاحونة
       *[other] { $count } طاحونة
    }
purpose-windmill = تزيد إنتاج المزارع القريبة
site-windmill = على عشب قرب مزرعة
name-harbour = ميناء
noun-harbour = ميناء
count-harbour =
    { $count ->
        [zero] { $count } ميناء
        [one] ميناء واحد
        [two] ميناءان
        [few] { $count } موانئ
        [many] { $count } ميناء
       *[other] { $count } ميناء
    }
purpose-harbour = يفتح جزيرة
site-harbour = على رمل
name-lighthouse = منارة
noun-lighthouse = منارة
count-lighthouse =
    { $count ->
        [zero] { $count } منارة
        [one] منارة واحدة
        [two] منارتان
        [few] { $count } منارات
        [many] { $count } منارة
       *[other] { $count } منارة
    }
purpose-lighthouse = تضيء جزيرة
site-lighthouse = على رمل، بعيدًا عن القلعة
category-works = الصناعة
category-homes = المساكن
category-food = الطعام
category-sea = البحر
price = { $goods }؛ { $purpose }

## The goals. Each goal-… is also drawn on one line of a phone, so keep it under 40 letters. Its
## story-… is told when it is met.

opening = سيعود الأسطول حين يسطع النور من ثلاث جزر.
heading = الهدف { $number } من { $total }: { $task }.
goal-fell =
    { $count ->
        [zero] قطع { $count } شجرة
        [one] قطع شجرة واحدة
        [two] قطع شجرتين
        [few] قطع { $count } أشجار
        [many] قطع { $count } شجرة
       *[other] قطع { $count } شجرة
    }
story-fell = وصلت أول حمولة من الخشب.
goal-woodcutter = بناء كوخ حطاب
story-woodcutter = سيأتي الخشب الآن وحده.
goal-house =
    { $count ->
        [zero] إسكان { $count } عامل
        [one] إسكان عامل واحد
        [two] إسكان عاملين
        [few] إسكان { $count } عمال
        [many] إسكان { $count } عاملًا
       *[other] إسكان { $count } عامل
    }
story-house = يتصاعد الدخان من مدخنة جديدة.
goal-quarry = بناء محجر
story-quarry = ترن المطارق على الصخر.
goal-voyage = جمع { $count } من الطعام لرحلة بحرية
story-voyage = صار الطعام في البراميل. بقي القارب.
goal-harbour = بناء ميناء
story-harbour = يعود قارب بحجارة حمراء. في جزيرة الصوّان خام حديد.
goal-tools =
    { $count ->
        [zero] صنع { $count } أداة للبنّائين
        [one] صنع أداة واحدة للبنّائين
        [two] صنع أداتين للبنّائين
        [few] صنع { $count } أدوات للبنّائين
        [many] صنع { $count } أداة للبنّائين
       *[other] صنع { $count } أداة للبنّائين
    }
story-tools = يأخذ البنّاؤون الأدوات، ويخططون لبرج.
goal-lighthouse = إشعال منارة
story-lighthouse = على ضوئها، يلمح الحارس حقولًا خضراء في الجنوب.
goal-second-harbour = بناء ميناء ثانٍ
story-second-harbour = في جزيرة السنابل أخصب تربة رأتها عين.
goal-feast = جمع { $count } من الطعام لوليمة الحصاد
story-feast = يأكلون كل شيء، ويرقصون حتى الفجر.
goal-second-lighthouse = إشعال منارة ثانية
story-second-lighthouse = نوران يتجاوبان عبر الماء.
goal-last-lighthouse = إشعال المنارة الأخيرة
standing-count = لديك { $count }.
standing-short = ينقصك { $goods }.
standing-built = اكتمل { $percent }% من البناء.
finished = المنارات الثلاث مضاءة. لك أن تبني ما تشاء.

## The next step

next-wait = التالي: انتظار.
short-for = لبناء { $noun }، ينقصك { $goods }.
next-chop =
    { $count ->
        [zero] التالي: البحث عن أشجار.
        [one] التالي: البحث عن شجرة وقطعها.
        [two] التالي: البحث عن شجرتين وقطعهما.
        [few] التالي: البحث عن { $count } أشجار وقطعها.
        [many] التالي: البحث عن { $count } شجرة وقطعها.
       *[other] التالي: البحث عن { $count } شجرة وقطعها.
    }
next-chop-on =
    { $count ->
        [zero] التالي، في جزيرة { $island }: البحث عن أشجار.
        [one] التالي، في جزيرة { $island }: البحث عن شجرة وقطعها.
        [two] التالي، في جزيرة { $island }: البحث عن شجرتين وقطعهما.
        [few] التالي، في جزيرة { $island }: البحث عن { $count } أشجار وقطعها.
        [many] التالي، في جزيرة { $island }: البحث عن { $count } شجرة وقطعها.
       *[other] التالي، في جزيرة { $island }: البحث عن { $count } شجرة وقطعها.
    }
next-chop-here = التالي: قطع هذه الشجرة.
next-build = التالي: بناء { $noun }.
next-build-on = التالي، في جزيرة { $island }: بناء { $noun }.
next-build-here = التالي، هنا: بناء { $noun }.
how-to-build = اختر «بناء»، ثم «{ $category }».
place-elsewhere = المكان في جزيرة { $island }.
how-to-cross = للوصول إليها، اختر «المزيد»، ثم «الجزيرة التالية».
how-to-stop = اختر «تم».
how-to-stop-first = اختر «تم» أولًا.

## Answers to orders

marked = تم التحديد
marked-more = تم التحديد. المتبقي { $count }.
marked-enough = تم التحديد. التالي: انتظار.
unmarked = تم إلغاء التحديد
ordered = تم طلب بناء { $noun }.
will-make = الإنتاج المتوقع { $rate }.
will-house =
    { $count ->
        [zero] سيسكن هنا { $count } عامل.
        [one] سيسكن هنا عامل واحد.
        [two] سيسكن هنا عاملان.
        [few] سيسكن هنا { $count } عمال.
        [many] سيسكن هنا { $count } عاملًا.
       *[other] سيسكن هنا { $count } عامل.
    }
remove-question = إزالة المبنى؟ ستسترد ثمنه، لا الوقت الذي استغرقه بناؤه.
removed = تمت إزالة { $noun }. عاد إليك { $goods }.
undone-mark = تم إلغاء تحديد الشجرة
undone-unmark = تم تحديد الشجرة من جديد
undone-build = تم إلغاء بناء { $noun }
undone-remove = تم طلب بناء { $noun } من جديد

## Why an order is refused

no-tree = لا شجرة هنا
no-tree-advice = لا شجرة هنا. زر «عرض المكان» ينقلك إلى الخطوة التالية.
no-building = لا مبنى هنا
closed = يلزم ميناء لفتح هذه الجزيرة
taken = في هذه الجزيرة { $noun } بالفعل
not-until = ليس قبل الهدف { $number }
no-more = لديك كل ما يمكن بناؤه
short = ينقصك { $goods }
ground-grass = يلزم عشب خالٍ
ground-sand = يلزم رمل خالٍ
ground-fertile = تلزم أرض خصبة
ground-rock = تلزم صخرة
ground-ore = يلزم خام حديد، وهو في جزيرة الصوّان
needs-tree = تلزم شجرة مجاورة
needs-farm = تلزم مزرعة في حدود مربعَين
needs-cottage = يلزم مسكن في حدود مربعَين
too-near-woodcutter = قريب جدًا من كوخ حطاب آخر
too-near-quarry = قريب جدًا من محجر آخر
too-near-mine = قريب جدًا من مَنجم آخر
too-near-farm = قريب جدًا من مزرعة أخرى
too-near-fishery = قريب جدًا من مَصيد سمك آخر
too-near-keep = قريب جدًا من القلعة
nothing-to-undo = لا شيء للتراجع عنه
already-felled = سبق قطع تلك الشجرة
already-built = اكتمل ذلك المبنى. لهدمه، اختر «إزالة».
not-on-offer = هذه الحرفة غير متاحة

## News, as time passes

felled = تم قطع الأشجار المحددة.
built = اكتمل بناء { $noun }.
built-home =
    { $count ->
        [zero] اكتمل بناء { $noun }. لديك { $count } عامل.
        [one] اكتمل بناء { $noun }. لديك عامل واحد.
        [two] اكتمل بناء { $noun }. لديك عاملان.
        [few] اكتمل بناء { $noun }. لديك { $count } عمال.
        [many] اكتمل بناء { $noun }. لديك { $count } عاملًا.
       *[other] اكتمل بناء { $noun }. لديك { $count } عامل.
    }
built-no-worker = اكتمل بناء { $noun }. المبنى بلا عامل.
built-harbour = اكتمل بناء الميناء. جزيرة { $island } مفتوحة الآن.
built-lighthouse = أضاءت المنارة.
crafts-first = يمكنك تعلم حرفة: اختر «المزيد»، ثم «الحِرَف».
crafts-again = هناك حِرَف جديدة.
sound-goal = تحقق الهدف
sound-built = اكتمل البناء
sound-ready = حان وقت الخطوة التالية
sound-felled = شجرة تسقط
sound-ending = أبواق احتفال

## Survey, on a tile that has no building

tree-gives = قطعها يعطي { $count } من الخشب. ثم تنمو من جديد.
sapling-grown = شتلة، اكتمل { $percent }% من نموها.
keeps-share = تتشارك القلاع مخزنًا واحدًا.
would-make = عند بناء { $noun } هنا، يكون الإنتاج { $rate }.
room-for-home = مكان يصلح لمسكن.
room-for-harbour = مكان يصلح لميناء.
no-room-water = لا يمكن البناء على الماء.
no-room = قريب جدًا من منشأة تستغل هذه الأرض.

## How a building is doing. Survey says the survey-… form. The detail-… form says the same with no
## name, since it is shown after one.

survey-building = { $name }، اكتمل { $percent }% من البناء.
detail-building = اكتمل { $percent }% من البناء.
survey-no-worker = { $name }، بلا عامل. المساكن تجلب المزيد.
detail-no-worker = بلا عامل. المساكن تجلب المزيد.
survey-full = { $name }، في استراحة. المخزن ممتلئ.
detail-full = في استراحة. المخزن ممتلئ.
survey-lacks-food = { $name }، لا يوجد طعام فائض.
detail-lacks-food = لا يوجد طعام فائض.
survey-lacks-iron = { $name }، لا يوجد حديد فائض.
detail-lacks-iron = لا يوجد حديد فائض.
survey-making = { $name }، الإنتاج { $rate }.
detail-making = الإنتاج { $rate }.
survey-housing =
    { $count ->
        [zero] { $name }، يسكن هنا { $count } عامل.
        [one] { $name }، يسكن هنا عامل واحد.
        [two] { $name }، يسكن هنا عاملان.
        [few] { $name }، يسكن هنا { $count } عمال.
        [many] { $name }، يسكن هنا { $count } عاملًا.
       *[other] { $name }، يسكن هنا { $count } عامل.
    }
detail-housing =
    { $count ->
        [zero] يسكن هنا { $count } عامل.
        [one] يسكن هنا عامل واحد.
        [two] يسكن هنا عاملان.
        [few] يسكن هنا { $count } عمال.
        [many] يسكن هنا { $count } عاملًا.
       *[other] يسكن هنا { $count } عامل.
    }
survey-well = بئر، كل مسكن قربها يؤوي عاملًا إضافيًا.
detail-well = كل مسكن قربها يؤوي عاملًا إضافيًا.
survey-windmill = طاحونة، تزيد إنتاج المزارع القريبة.
detail-windmill = تزيد إنتاج المزارع القريبة.
survey-harbour = ميناء، يفتح جزيرة.
detail-harbour = يفتح جزيرة.
survey-lighthouse = منارة، تضيء جزيرة.
detail-lighthouse = تضيء جزيرة.

## Crafts

crafts-title = تعلم حرفة
crafts-text = اختر واحدة، لبقية هذه اللعبة.
crafts-known = ما تعلمته: { $crafts }.
learn-question = { $effect }. هل تتعلم هذه الحرفة، وتترك الأخريين؟
learned = تم تعلم حرفة { $craft }.
craft-saws = المناشير
effect-saws = يزيد إنتاج كل كوخ حطاب بمقدار 12 من الخشب في الدقيقة
craft-forestry = رعاية الغابات
effect-forestry = تعطي الشجرة المقطوعة ضِعف الخشب
craft-wedges = الأسافين
effect-wedges = يزيد إنتاج كل محجر بمقدار 12 من الحجر في الدقيقة
craft-ploughs = المحاريث
effect-ploughs = يزيد إنتاج كل مزرعة بمقدار 24 من الطعام في الدقيقة
craft-nets = شِباك الصيد
effect-nets = يزيد إنتاج كل مَصيد سمك بمقدار 18 من الطعام في الدقيقة
craft-carts = العربات
effect-carts = يزيد إنتاج كل مَنجم بمقدار 18 من الحديد في الدقيقة
craft-bellows = المنافيخ
effect-bellows = يزيد إنتاج كل ورشة حدادة بمقدار 12 أداة في الدقيقة
craft-lofts = الغرف العلوية
effect-lofts = كل مسكن يؤوي عاملًا إضافيًا
craft-cranes = الرافعات
effect-cranes = تتضاعف سرعة البناء
craft-thrift = التوفير
effect-thrift = ترتفع الأسعار بنصف المعتاد كلما زادت المباني
craft-masonry = نحت الحجر
effect-masonry = تقل تكلفة الموانئ والمنارات بمقدار الخُمس
craft-salvage = انتشال الحطام
effect-salvage = يعطيك حطام سفينة 60 من الخشب و60 من الحجر فورًا

## The ending

ending = ثلاثة أنوار
ending-story = يشتعل المصباح الأخير. وبعيدًا في الظلام، يستدير الأسطول الذي ترككم هنا عائدًا إلى الديار.
ending-tally =
    كنتما اثنين، ومعكما فأس واحدة. والآن عددكم { $count }، ولديكم { $buildings ->
        [zero] { $buildings } مبنى
        [one] مبنى واحد
        [two] مبنيان
        [few] { $buildings } مبانٍ
        [many] { $buildings } مبنى
       *[other] { $buildings } مبنى
    }، والجزر لكم.
ending-stars = أكملت اللعبة في اليوم { $day }، ومكافأتك { $stars }.
ending-aim = لنجمة أخرى، أكمل اللعبة في اليوم { $day } أو قبله.
ending-best = أفضل نتيجة لك: اليوم { $day }.
play-on = متابعة اللعب
new-game-about = جزر أخرى، وحِرَف أخرى.
