### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.
### The calls leave out articles and case endings, to be said in time.

title = رالي
summary = سباق من عشر مراحل
help = تسير السيارة وحدها، وأنت تختار حارتها عند كل بوابة. الرايات المتتالية تزداد قيمتها. الصخر والوحل والشاحنات تكلف وقتًا، وكذلك كل تغيير للحارة. الحارة الداخلية في المنعطف توفر الوقت. الدفعة والثلج يبقيانك في حارتك حتى تعبر البوابة التالية. ادخل حارة المنصة قبلها ببوابة. زر «تراجع» يعيدك بوابة واحدة، وفي وضع النزهة لا خسارة.
was-reset = تم حذف التقدم
series = { $earlier }، { $next }

## Counts. Other phrases use these by name, as in { points }. Where your grammar needs another
## form, write it out in that phrase, with the same blank. NUMBER says how the digits are written.

points =
    { $points ->
        [zero] بلا نقاط
        [one] نقطة واحدة
        [two] نقطتان
        [few] { NUMBER($points, useGrouping: "false") } نقاط
        [many] { NUMBER($points, useGrouping: "false") } نقطة
       *[other] { NUMBER($points, useGrouping: "false") } نقطة
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 1) } ثانية
result = { seconds }، { points }

## Save files. Each is one driver's progress.

files = ملفات الحفظ
file = الملف { $number }
file-named = الملف { $number }، { $name }
file-new = سائق جديد
file-progress =
    { $golds ->
        [zero] المراحل { $cleared } من { $stages }، بلا ذهبيات
        [one] المراحل { $cleared } من { $stages }، ذهبية واحدة
        [two] المراحل { $cleared } من { $stages }، ذهبيتان
        [few] المراحل { $cleared } من { $stages }، { $golds } ذهبيات
        [many] المراحل { $cleared } من { $stages }، { $golds } ذهبية
       *[other] المراحل { $cleared } من { $stages }، { $golds } ذهبية
    }
erase-file = حذف ملف
erase-which = حذف أي ملف؟
erase-question = حذف { $name }، مع كل الميداليات والأزمنة؟
erased = تم حذف { $name }
rename-file = تغيير اسم ملف
rename-which = تغيير اسم أي ملف؟
renamed = تغير الاسم من { $old } إلى { $new }
name-question = ما اسمك؟
call-me = اسمي { $name }
spell-name = كتابة اسم
your-name = اسمك
ready-name-1 = برق
ready-name-2 = سهم
ready-name-3 = شمس

## Modes

mode = الوضع
mode-cruise = النزهة
mode-cruise-terms = لا خسارة
mode-rally = الرالي
mode-rally-terms = وقت محدود، وثلاثة حوادث تنهي السباق
mode-pro = الاحتراف
mode-pro-terms = وقت ضيق، وحادث واحد ينهي السباق
change-mode = الوضع: { $name }
current-mode = الحالي: { $name }
chosen-mode = وضع { $name }

## Stages. A name must fit a button that is a third of a phone's width. An idea is what is new there.

stages = المراحل
driver-status =
    { $golds ->
        [zero] { $name }، بلا ذهبيات
        [one] { $name }، ذهبية واحدة
        [two] { $name }، ذهبيتان
        [few] { $name }، { $golds } ذهبيات
        [many] { $name }، { $golds } ذهبية
       *[other] { $name }، { $golds } ذهبية
    }
numbered-stage = { $number } { $name }
clear-first = أكمل المرحلة { $number } أولًا
locked = هذه المرحلة مقفلة
cleared = مكتملة
won-for-time =
    { $medal ->
        [gold] ذهبية الزمن
        [silver] فضية الزمن
       *[bronze] برونزية الزمن
    }
won-for-score =
    { $medal ->
        [gold] ذهبية النقاط
        [silver] فضية النقاط
       *[bronze] برونزية النقاط
    }
stage-lane = درب البرسيم
stage-lane-idea = رايات وصخر
stage-harbour = منعطفات الميناء
stage-harbour-idea = الحارة الداخلية
stage-wood = غابة العليق
stage-wood-idea = الوحل
stage-flats = سهول الملح
stage-flats-idea = دفعات السرعة
stage-valley = وادي القنادس
stage-valley-idea = معابر الماء
stage-canyon = الأخدود الأحمر
stage-canyon-idea = منصات القفز
stage-market = طريق السوق
stage-market-idea = شاحنات بطيئة
stage-glacier = ممر الثلوج
stage-glacier-idea = الثلج
stage-fork = مفترق الرماد
stage-fork-idea = مفترقات واختصارات
stage-summit = قمة النجوم
stage-summit-idea = ليل وفوانيس

## The coach, a dry and kindly woman in her sixties. The driver's gender is not known.

coach = مارج
coach-title = مدربتك
welcome-1 = إذن أنت { $name }. أنا مارج: المدربة، والملّاحة، وصانعة الشاي.
welcome-2 = السيارة تسير، وأنا أصف الطريق. وأنت تختار: يسار، أو وسط، أو يمين.
welcome-3 = نبدأ بوضع النزهة، حيث لا يخسر أحد. اطلب وضعًا أصعب حين تواتيك الشجاعة.
briefing-lane-1 = الرايات نقاط، وكلما تتابعت زادت قيمتها. أما الصخر فصخر.
briefing-lane-2 = كل تغيير للحارة يكلف بعض السرعة. فأسرع الطرق ليس دائمًا أغناها.
briefing-harbour-1 = حين أقول «لفة» فأمامك منعطف، والحارة التي في جهته توفر الوقت. ودعك من النوارس.
briefing-wood-1 = الوحل يبطئك، ثم يلتصق بك طوال ثلاث بوابات. هل تستحق الراية ذلك؟ أنا لم أستطع مقاومتها يومًا.
briefing-flats-1 = دفعات السرعة! الدفعة سريعة جدًا، لكن لا توجيه بعدها حتى تعبر البوابة التالية.
briefing-flats-2 = فاسمع إلى أين تؤدي. قذفتني دفعة إلى الصخر ذات مرة. مرة واحدة.
briefing-valley-1 = عبور الماء بطيء قليلًا، لكنه يغسل الوحل. سلّم على القنادس.
briefing-canyon-1 = كن في حارة المنصة قبلها ببوابة، والزمها، وستطير. أما إن دخلتها متأخرًا، فهي مجرد وثبة.
briefing-market-1 = اليوم يوم السوق. الشاحنة لا تؤذي، لكنك ستزحف خلفها وتشم رائحة الملفوف.
briefing-glacier-1 = على الثلج تنزلق مباشرة عبر البوابة التالية. اعرف ما فيها قبل أن تغامر.
briefing-fork-1 = يتفرع الطريق حول أكوام القش. الاختصار يوفر ثانيتين، لكنه يقطع سلسلة راياتك.
briefing-summit-1 = القمة، ليلًا. الفانوس يساوي ثلاث رايات، فحافظ على سلسلتك.
briefing-summit-2 = كل ما تعلمته ينتظرك هناك. ومعه غطاء عجلتي القديم، إن لمحته.
champion = بطل السباق
farewell-1 = المراحل العشر كلها يا { $name }! البطولة لك.
farewell-2 = ثلاثون عامًا وأنا في ذلك المقعد، ولم أصرخ إلا قليلًا.
farewell-3 = على هذه الطرق عشرون ميدالية ذهبية. أكمل شايك، وهيا نجمعها.

## What lies in a lane. A call names up to five of these while the car drives on, so use the
## shortest words that you have, with no articles. $role is "start" where the thing opens a sentence,
## "to" after the "to" of `leads-to`, and otherwise "later". If you need only one form, write just that.

thing-rocks = صخر
thing-bales = قش
thing-mud = وحل
thing-ford = ماء
thing-truck = شاحنة
thing-ice = ثلج
thing-boost = دفعة
thing-ramp = منصة
thing-short-cut = اختصار
thing-flag = راية
thing-flag-mud = راية بوحل
thing-flag-ford = راية بماء
thing-flag-ice = راية بثلج
thing-flag-truck = راية وشاحنة
thing-lantern = فانوس
thing-lantern-mud = فانوس بوحل
thing-lantern-truck = فانوس وشاحنة
leads-to = { $thing } ل{ $next }

## The call of a gate: "Left bend, rocks left, flag right, then ramp middle". The game's tests fail
## if one takes too long to say at full speed.

bend-left = لفة يسار
bend-right = لفة يمين
call-left = { $thing } يسار
call-middle = { $thing } وسط
call-right = { $thing } يمين
call-both-sides = { $thing } بالطرفين
then-ramp-left = ثم منصة يسار
then-ramp-middle = ثم منصة وسط
then-ramp-right = ثم منصة يمين
finish-next = النهاية أمامك

## The three lanes' buttons, and what is said under each

lane-left = يسار
lane-middle = وسط
lane-right = يمين
clear = خالية
lined-up = { $thing }، على خط القفز
not-lined-up = { $thing }، خارج خط القفز
washes-mud = { $thing }، يغسل الوحل
inside-line = { $thing }، الحارة الداخلية
then-comes = { $thing }، ثم { $next }

## While driving. These are said between calls, so a word or two is best.

progress = البوابة { $gate } من { $gates }، { points }
beep = صفير، { $count }
ready = استعداد
go = انطلاق
hurry = عشر ثوانٍ
outcome-crash = حادث
outcome-last-chance = حادث، آخر فرصة
outcome-points = زائد { NUMBER($points, useGrouping: "false") }
outcome-flew = تحليق
outcome-hop = مجرد وثبة
outcome-washed = زال الوحل
outcome-line = خط جيد
outcome-streak-over = انقطعت السلسلة
halfway = { $outcome }، المنتصف
home = { $outcome }، ووصلنا
restart-question = بدء هذه المرحلة من جديد؟
stages-question = ترك السباق والذهاب إلى المراحل؟
title-question = ترك السباق والذهاب إلى شاشة البداية؟
nothing-to-undo = لا بوابة للتراجع عنها
undone =
    { $lane ->
        [left] البوابة { $gate } من جديد، الحارة اليسرى
        [right] البوابة { $gate } من جديد، الحارة اليمنى
       *[middle] البوابة { $gate } من جديد، الحارة الوسطى
    }
cruising = وضع النزهة
to-start-line = إلى خط البداية

## Where Am I

where-start = على خط البداية.
where-ice = انزلاق على الثلج.
where-boost = الدفعة تبقيك في حارتك.
where-call = { $call }.
where-after = بعد ذلك، { $call }.
where-streak = طول السلسلة { $count }.
where-muddy = الإطارات موحلة.
where-time-left =
    { $count ->
        [zero] المتبقي { $count } ثانية.
        [one] المتبقي ثانية واحدة.
        [two] المتبقي ثانيتان.
        [few] المتبقي { $count } ثوانٍ.
        [many] المتبقي { $count } ثانية.
       *[other] المتبقي { $count } ثانية.
    }
where-time-gone =
    { $count ->
        [zero] مرت { $count } ثانية.
        [one] مرت ثانية واحدة.
        [two] مرت ثانيتان.
        [few] مرت { $count } ثوانٍ.
        [many] مرت { $count } ثانية.
       *[other] مرت { $count } ثانية.
    }
where-crashes = الحوادث، { $count } من { $most }.
where-stage = { $name }.

## The end of a run

wrecked = تحطمت السيارة
out-of-time = انتهى الوقت
out-advice = يمكنك التراجع عن آخر بوابة، أو المتابعة بلا حدود.
finish-in-cruise = إكمال بوضع النزهة
again = مرة أخرى
stage-clear = اكتملت المرحلة
time-taken = { seconds }.
gold-is = للذهبية: { result }
your-best = { $name }. أفضل نتيجة لك { result }.
score = النقاط
tally-flags = الرايات
tally-jumps = القفزات
tally-time = مكافأة الزمن
tally-no-crashes = بلا حوادث
verdict =
    { $time ->
        [gold] ذهبية
        [silver] فضية
        [bronze] برونزية
       *[none] لا ميدالية
    } في الزمن، { $score ->
        [gold] وذهبية
        [silver] وفضية
        [bronze] وبرونزية
       *[none] ولا ميدالية
    } في النقاط.
next-stage = المرحلة التالية
to-podium = إلى التتويج

## Watching the last run again, with the coach's remarks

replay = مشاهدة الإعادة
nothing-to-replay = أكمل سباقًا أولًا
replay-over = انتهت الإعادة. { result }.
remark-crash = تلك كانت موجعة
remark-flew = يا له من تحليق
remark-boost = بأقصى دفعة
remark-short-cut = طريق الماكرين
remark-mud = في قلب الوحل
remark-lantern = فانوس
remark-streak = ثلاث على التوالي
remark-halfway = نصف الطريق

## Drawn in the picture, and never spoken. Write them in capitals if your script has them. Each
## comment says about how many letters fit; a longer text is made smaller, and then narrower.

sign-title = رالي
sign-garage = المرآب
sign-file = الملف { $number }
sign-coach = مارج
sign-stage = المرحلة { $number }
sign-cruise = النزهة
sign-rally = الرالي
sign-pro = الاحتراف
sign-no-limits = بلا حدود
sign-time = الزمن
sign-time-left = المتبقي
sign-score = النقاط
sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }
sign-replay = الإعادة
sign-go = انطلق!
sign-finish = النهاية!
sign-wrecked = تحطمت
sign-time-up = نفد الوقت
sign-stage-clear = تمت المرحلة
sign-crash = حادث!
sign-mud = وحل
sign-washed = زال الوحل
sign-stuck = عالق
sign-sliding = انزلاق
sign-boost = دفعة!
sign-flew = تحليق!
sign-points = +{ NUMBER($points, useGrouping: "false") }
sign-saved = -{ NUMBER($seconds, minimumFractionDigits: 1) } ث
