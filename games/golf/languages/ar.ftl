### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.
### A hole is مسار, and its cup is الحفرة. `distance` is in the genitive, and the other counts in the nominative.
### The picture labels its columns A to K, so `square` spells the names of those letters.

title = غولف
summary = تسعة مسارات من الغولف المصغر

## Counts. Other phrases use these by name, as in { strokes }. Where your grammar needs another
## form, write it out in that phrase, with the same blank.

strokes =
    { $strokes ->
        [zero] بلا ضربات
        [one] ضربة واحدة
        [two] ضربتان
        [few] { $strokes } ضربات
        [many] { $strokes } ضربة
       *[other] { $strokes } ضربة
    }
holes =
    { $holes ->
        [zero] { $holes } مسار
        [one] مسار واحد
        [two] مساران
        [few] { $holes } مسارات
        [many] { $holes } مسارًا
       *[other] { $holes } مسار
    }
distance =
    { $metres ->
        [0] نصف متر
        [one] متر واحد
        [two] مترين
        [few] { $metres } أمتار
        [many] { $metres } مترًا
       *[other] { $metres } متر
    }
degrees =
    { $degrees ->
        [zero] { $degrees } درجة
        [one] درجة واحدة
        [two] درجتان
        [few] { $degrees } درجات
        [many] { $degrees } درجة
       *[other] { $degrees } درجة
    }
against-par =
    { $side ->
        [under] { $gap } تحت المعدل
        [over] { $gap } فوق المعدل
       *[level] على المعدل تمامًا
    }
square =
    { $x ->
        [1] إيه
        [2] بي
        [3] سي
        [4] دي
        [5] إي
        [6] إف
        [7] جي
        [8] إتش
        [9] آي
        [10] جيه
       *[11] كيه
    } { $row }
numbered-hole = { $number }. { $name }

## The title screen, Help and Settings

help = أدخل الكرة في الحفرة بأقل عدد من الضربات. صوّب، ثم اختر القوة. الجدران والعواكس تغير اتجاه الكرة، والمنحدرات تجرفها، والرمل يبطئها، والماء يكلف ضربة. التراجع مجاني دائمًا.
play = بدء اللعب
continue = متابعة
continue-at = { $course }، المسار { $hole }
continue-as-it-was = { $course } قبل التعديل، المسار { $hole }
courses = الملاعب
courses-detail = تدريب وتصميم ومشاركة
difficulty = الصعوبة
difficulty-description = مقدار النصح في كل ضربة، ليستمتع المبتدئ والخبير معًا.
difficulty-now = المستوى الآن: { $name }.
difficulty-set = { $name }. { $meaning }.
difficulty-easy = سهل
difficulty-easy-meaning = يخبرك أين ستقف الكرة
difficulty-medium = متوسط
difficulty-medium-meaning = يحذر من العوائق
difficulty-hard = صعب
difficulty-hard-meaning = يحذر من الماء فقط
no-fail = لعب بلا خسارة
no-fail-description = عند التشغيل، لا حد لعدد الضربات في المسار، لمن تزعجه الخسارة.
no-fail-on = تم تشغيل اللعب بلا خسارة. لك ما شئت من الضربات.
no-fail-off = تم إيقاف اللعب بلا خسارة. ينتهي المسار عند ثلاث ضربات فوق المعدل.
was-reset = تم حذف النتائج. ملاعبك الخاصة باقية.
not-now = هذا غير ممكن الآن
nothing-to-undo = لا شيء للتراجع عنه

## The course that comes with the game. A name has at most 24 characters, and what is said about a
## hole has at most 200. A bank is a diagonal rail, and a bumper is a post, as in pinball.

course-garden = الحديقة
hole-opening-putt = ضربة الافتتاح
hole-opening-putt-about = ممر مستقيم ومنبسط، والحفرة في طرفه الأيمن.
hole-dog-leg = المنعطف الحاد
hole-dog-leg-about = يمتد الممر إلى اليمين، ثم ينعطف إلى أعلى. في الزاوية عاكس.
hole-sandy-lie = فخ الرمال
hole-sandy-lie-about = الرمل يحرس الحفرة. والجدران تتيح الالتفاف حوله.
hole-mill-pond = بِركة الطاحونة
hole-mill-pond-about = الحفرة خلف البِركة مباشرة. الطريق الجاف يمر من الأسفل.
hole-hillside = سفح التل
hole-hillside-about = وسط الممر ينحدر نحو الرمل. صوّب إلى أعلى.
hole-pinball = الكرة والدبابيس
hole-pinball-about = ستة مصدات تعترض الطريق، وكل منها يرد الكرة بقوة أكبر.
hole-rabbit-hole = جُحر الأرنب
hole-rabbit-hole-about = ساحتان من العشب بينهما نفق. تخرج الكرة في الاتجاه الذي دخلت به.
hole-switchback = الطريق المتعرج
hole-switchback-about = يمينًا في الأعلى، ثم رجوعًا على منحدر، ثم يمينًا من جديد بمحاذاة الرمل.
hole-island = الجزيرة
hole-island-about = إلى أسفل، ثم إلى الأمام، ثم صعودًا على منحدر ضيق إلى جزيرة. إن زادت القوة سقطت الكرة في الماء.

## On the tee

introduction = المسار { $number }، { $name }، المعدل { $par }.
introduction-practice = { $name }، المعدل { $par }.
has-no-hazards = لا عوائق فيه.
has-hazards = فيه { $hazards }.
hazard-sand = رمل
hazard-water = ماء
hazard-slope = منحدر
hazard-bumper = مصدّ
hazard-tunnel = نفق
status = المسار { $number }، المعدل { $par }، { strokes }
status-practice = تدريب، المعدل { $par }، { strokes }

## Where things are. Each $bearing is one of these eight, and $way is its id, such as up-right.

bearing-up = إلى أعلى
bearing-up-right = إلى أعلى اليمين
bearing-right = إلى اليمين
bearing-down-right = إلى أسفل اليمين
bearing-down = إلى أسفل
bearing-down-left = إلى أسفل اليسار
bearing-left = إلى اليسار
bearing-up-left = إلى أعلى اليسار
cup-in-sight = الحفرة على بُعد { distance }، { $bearing }.
cup-past-water = الحفرة على بُعد { distance }، بالالتفاف حول الماء.
cup-out-of-sight = الحفرة على بُعد { distance }، خارج مجال الرؤية.
lie-tee = الكرة على نقطة البداية، عند { $square }.
lie-sand = الكرة في الرمل، عند { $square }.
lie-slope = الكرة على منحدر، عند { $square }.
lie-green = الكرة على العشب، عند { $square }.
way-on = الطريق يتجه { $bearing }.
near-sand = رمل، على بُعد { distance } { $bearing }.
near-water = ماء، على بُعد { distance } { $bearing }.
near-slope = منحدر، على بُعد { distance } { $bearing }.
near-bumper = مصدّ، على بُعد { distance } { $bearing }.
near-tunnel = نفق، على بُعد { distance } { $bearing }.

## Aiming. A line is a way to aim, named for what the ball meets first. Its button has little room.

stroke = الضربة { $number }
last-stroke = الضربة الأخيرة
set-power = ضبط القوة
line-cup = نحو الحفرة
line-onward = على طول العشب
line-tunnel = إلى النفق
line-slope = عبر المنحدر
line-lay-up = إلى مكان مكشوف
line-up = ارتداد من الأعلى
line-right = ارتداد من اليمين
line-down = ارتداد من الأسفل
line-left = ارتداد من اليسار
line-bank = ارتداد عن عاكس
line-bumper = ارتداد عن مصدّ

## Under a line: its heading, which is the nearest of four ways and how far it leans from that.

heading-up = إلى أعلى
heading-right = إلى اليمين
heading-down = إلى أسفل
heading-left = إلى اليسار
heading-up-left = أعلى، { degrees } لليسار
heading-up-right = أعلى، { degrees } لليمين
heading-right-up = يمين، { degrees } لأعلى
heading-right-down = يمين، { degrees } لأسفل
heading-down-right = أسفل، { degrees } لليمين
heading-down-left = أسفل، { degrees } لليسار
heading-left-down = يسار، { degrees } لأسفل
heading-left-up = يسار، { degrees } لأعلى

## Advice, under a line or a power. A fast scan cuts it short, so warnings and praise come first.

risks-water = خطر الماء. { $heading }
risks-sand = خطر الرمل. { $heading }
meets-slope = تمر بمنحدر. { $heading }
can-go-in = قد تدخل
goes-in = ستدخل
ends-in-water = إلى الماء
ends-in-sand = إلى الرمل
leaves =
    { $praise ->
        [steady] آمنة، تقف على بُعد { distance }
        [best] الأفضل، تقف على بُعد { distance }
       *[none] تقف على بُعد { distance }
    }
leaves-in-sand =
    { $praise ->
        [steady] آمنة، تقف على بُعد { distance }، في الرمل
        [best] الأفضل، تقف على بُعد { distance }، في الرمل
       *[none] تقف على بُعد { distance }، في الرمل
    }
rolls = تقطع مسافة { distance }

## Power. The six run from the softest to the hardest, and each needs a word of its own.

power = القوة
putt = ضرب الكرة
power-tap = لمسة
power-gentle = خفيفة
power-medium = متوسطة
power-firm = قوية
power-hard = قوية جدًا
power-full = قصوى

## What a stroke did: "Off the top wall, through sand, and into the cup!" It tells up to three
## events, and then its end. $order is "first" for the event that opens the sentence.

rolling = الكرة تتدحرج
event-up = ارتدت عن الجدار العلوي
event-right = ارتدت عن الجدار الأيمن
event-down = ارتدت عن الجدار السفلي
event-left = ارتدت عن الجدار الأيسر
event-bank = ارتدت عن عاكس
event-bumper = ارتدت عن مصدّ
event-sand = عبرت الرمل
event-slope = مرت بمنحدر
event-tunnel = عبرت النفق
event-lip = مرت مسرعة فوق الحفرة
events = { $earlier }، و{ $next }
end-in-cup =
    { $count ->
        [0] في الحفرة!
       *[other] { $events }، ثم دخلت الحفرة!
    }
end-in-water =
    { $count ->
        [0] سقطت في الماء. هذا يكلف ضربة، وتعود الكرة إلى مكانها.
       *[other] { $events }، ثم سقطت في الماء. هذا يكلف ضربة، وتعود الكرة إلى مكانها.
    }
end-in-sand =
    { $count ->
        [0] استقرت في الرمل.
       *[other] { $events }، ثم استقرت في الرمل.
    }
end-on-green =
    { $count ->
        [0] استقرت على العشب.
       *[other] { $events }، ثم استقرت على العشب.
    }
stroke-undone = تم التراجع عن الضربة
restart-undone = تم التراجع عن إعادة البدء
restarted = عودة إلى نقطة البداية

## Captions of sounds

sound-wall = ارتداد عن الجدار
sound-bank = ارتداد عن العاكس
sound-bumper = ارتداد عن مصدّ
sound-sand = في الرمل
sound-slope = على منحدر
sound-tunnel = عبر النفق
sound-lip = فوق حافة الحفرة
sound-cup = في الحفرة
sound-splash = سقوط في الماء

## Scores. $best is the player's fewest strokes. $state is "best" if there is one, "new" if there
## is none yet, and "unplayable" for a hole that cannot be finished, which has no $par either.

score-hole-in-one = من أول ضربة
score-albatross = ألباتروس
score-eagle = إيغل
score-birdie = بيردي
score-par = على المعدل
score-bogey = بوغي
score-double-bogey = بوغي مزدوج
score-holed-out = دخلت الكرة
score-picked-up = تم رفع الكرة
new-best = رقم قياسي جديد!
result =
    { $state ->
        [best] { strokes }، المعدل { $par }، الأفضل { $best }.
       *[new] { strokes }، المعدل { $par }.
    }
result-picked-up =
    { $state ->
        [best] نفدت الضربات، فالنتيجة { $strokes }، المعدل { $par }، الأفضل { $best }.
       *[new] نفدت الضربات، فالنتيجة { $strokes }، المعدل { $par }.
    }
total-so-far = المجموع { strokes }، { against-par }.
total-of-round = { $score }. مجموع الجولة { strokes }، { against-par }.
total-on-card =
    { $holes ->
        [zero] بعد { $holes } مسار: { strokes }، { against-par }.
        [one] بعد مسار واحد: { strokes }، { against-par }.
        [two] بعد مسارين: { strokes }، { against-par }.
        [few] بعد { $holes } مسارات: { strokes }، { against-par }.
        [many] بعد { $holes } مسارًا: { strokes }، { against-par }.
       *[other] بعد { $holes } مسار: { strokes }، { against-par }.
    }
your-best = أفضل نتيجة لك { $best }.
round-complete = اكتملت الجولة
done = تم
new-round = جولة جديدة
next-hole = المسار التالي
replay-hole = إعادة المسار
score-card = بطاقة النتائج
none-finished = لم يكتمل أي مسار بعد.
standing =
    { $state ->
        [unplayable] لا يصلح للعب بعد
        [best] المعدل { $par }، الأفضل { $best }
       *[new] المعدل { $par }
    }
standing-of-course =
    { $state ->
        [unplayable] { holes }، لا يصلح للعب بعد
        [best] { holes }، المعدل { $par }، الأفضل { $best }
       *[new] { holes }، المعدل { $par }
    }
standing-on-card =
    { $state ->
        [best] { strokes }، المعدل { $par }، الأفضل { $best }
       *[new] { strokes }، المعدل { $par }
    }
card-entry = { $name }: { $standing }

## Drawn on the paper score card. Each has room for about 7 letters, and is made smaller past that.

card-hole = المسار
card-par = المعدل
card-score = النتيجة
card-total = المجموع

## Courses and holes

make-course = تصميم ملعب
import-course = استيراد ملعب
back = رجوع
play-round = بدء جولة
gives-up-round = سيتم إلغاء جولتك الحالية.
hole-list = المسارات
practise-a-hole = تدريب على مسار
edit-copy = تعديل نسخة
add-hole = إضافة مسار
edit = تعديل
practise = تدريب
rename = تغيير الاسم
export = تصدير
delete = حذف
close = إغلاق
course-name = اسم الملعب
hole-name = اسم المسار
no-room-for-course =
    { $count ->
        [zero] الحد الأقصى { $count } ملعب. احذف ملعبًا أولًا.
        [one] الحد الأقصى ملعب واحد. احذف ملعبًا أولًا.
        [two] الحد الأقصى ملعبان. احذف ملعبًا أولًا.
        [few] الحد الأقصى { $count } ملاعب. احذف ملعبًا أولًا.
        [many] الحد الأقصى { $count } ملعبًا. احذف ملعبًا أولًا.
       *[other] الحد الأقصى { $count } ملعب. احذف ملعبًا أولًا.
    }
no-room-for-hole = الحد الأقصى في الملعب { holes }
not-playable-yet = مسار { $name } لا يصلح للعب بعد
deletes-course = سيتم حذف ملعب { $name } وكل مساراته.
deletes-round = وستنتهي جولتك الحالية فيه.
deletes-hole = سيتم حذف { $name }.
only-hole = لا بد للملعب من مسار واحد على الأقل. احذف الملعب بدلًا من ذلك.
course-made = تم إنشاء { $name }
course-copied = تم النسخ باسم { $name }
course-deleted = تم حذف { $name }
hole-added = تمت إضافة المسار { $number }
hole-deleted = تم حذف { $name }
renamed = الاسم الجديد: { $name }
name-kept = بقي الاسم كما هو

## The names that new things start with, of at most 21 characters

name-new-course = ملعبي
name-new-hole = مسار جديد
name-copy = حديقتي
name-unnamed-course = ملعب
name-unnamed-hole = المسار { $number }

## The editor

editor = المحرر
editor-help = اختر أداة، ثم اختر كل مربع تريد وضعها فيه. اختر المنحدر أو العاكس مرة أخرى لتدويره. يتم حساب المعدل وحفظ كل تغيير تلقائيًا.
editor-status = { $number }. { $name }. { $verdict }
editor-par = المعدل { $par }
editor-unplayable = لا يصلح للعب بعد
editor-where = نقطة البداية عند { $tee }، والحفرة عند { $cup }.
row = الصف { $number }
next-tool = الأداة التالية
test = تجربة
turned-to-hole = المسار { $number }، { $name }
tool-taken = { $name }: { $meaning }
placed = { $name } عند { $square }.
new-par = المعدل { $par }.
change-undone = تم التراجع. { $verdict }.
already-so = المربع { $square } هكذا بالفعل
move-tee-first = انقل نقطة البداية أولًا
move-cup-first = انقل الحفرة أولًا
tunnel-complete = اكتمل طرفا النفق. ضع شيئًا فوق أحدهما أولًا.
fault-open-tunnel = يحتاج النفق إلى طرف ثانٍ.
fault-no-dry-way = لا طريق جاف من نقطة البداية إلى الحفرة.
fault-too-hard =
    { $strokes ->
        [zero] تعذر بلوغ الحفرة في { $strokes } ضربة. وسّع الطريق، أو أزل بعض عوائقه.
        [one] تعذر بلوغ الحفرة في ضربة واحدة. وسّع الطريق، أو أزل بعض عوائقه.
        [two] تعذر بلوغ الحفرة في ضربتين. وسّع الطريق، أو أزل بعض عوائقه.
        [few] تعذر بلوغ الحفرة في { $strokes } ضربات. وسّع الطريق، أو أزل بعض عوائقه.
        [many] تعذر بلوغ الحفرة في { $strokes } ضربة. وسّع الطريق، أو أزل بعض عوائقه.
       *[other] تعذر بلوغ الحفرة في { $strokes } ضربة. وسّع الطريق، أو أزل بعض عوائقه.
    }

## The editor's tools. A name has room for about 8 letters.

tool-wall = جدار
tool-wall-meaning = يسد الطريق
tool-wall-prompt = اختر مربعًا للجدار.
tool-green = عشب
tool-green-meaning = يُخلي المربع
tool-green-prompt = اختر مربعًا للعشب.
tool-sand = رمل
tool-sand-meaning = يبطئ الكرة
tool-sand-prompt = اختر مربعًا للرمل.
tool-water = ماء
tool-water-meaning = يكلف ضربة
tool-water-prompt = اختر مربعًا للماء.
tool-slope = منحدر
tool-slope-meaning = اختره مجددًا ليدور
tool-slope-prompt = اختر مربعًا للمنحدر.
tool-bank = عاكس
tool-bank-meaning = اختره مجددًا لينقلب
tool-bank-prompt = اختر مربعًا للعاكس.
tool-bumper = مصدّ
tool-bumper-meaning = يرد الكرة بقوة
tool-bumper-prompt = اختر مربعًا للمصدّ.
tool-tunnel = نفق
tool-tunnel-meaning = يلزمه طرفان
tool-tunnel-prompt = اختر مربعًا للنفق.
tool-tee = البداية
tool-tee-meaning = نقل نقطة البداية
tool-tee-prompt = اختر مربعًا لنقطة البداية.
tool-cup = الحفرة
tool-cup-meaning = نقل الراية
tool-cup-prompt = اختر مربعًا للحفرة.

## What is on a square

tile-wall = جدار
tile-green = عشب
tile-tee = نقطة البداية
tile-cup = الحفرة
tile-sand = رمل
tile-water = ماء
tile-slope-up = منحدر لأعلى
tile-slope-right = منحدر لليمين
tile-slope-down = منحدر لأسفل
tile-slope-left = منحدر لليسار
tile-rising-bank = عاكس صاعد لليمين
tile-falling-bank = عاكس هابط لليمين
tile-bumper = مصدّ
tile-tunnel = نفق

## Course files. A file is the same in every language, so keep its symbols, and its four words
## Course, Hole, Par and About, as they are. Each $name is a hole's unless a comment says otherwise.

file-key =
    ملعب للعبة غولف من كيربكَت. أقصى عرض للمسار 11 مربعًا، وأقصى ارتفاع 7.
    T نقطة البداية   O الحفرة   . عشب   # جدار   s رمل   ~ ماء   * مصدّ
    / \ عواكس   ^ > v < منحدرات، تشير إلى جهة النزول   @ كل طرف من طرفي النفق
exported = تم التصدير باسم { $file }
imported =
    { $holes ->
        [zero] تم استيراد { $holes } مسار، باسم { $name }
        [one] تم استيراد مسار واحد، باسم { $name }
        [two] تم استيراد مسارين، باسم { $name }
        [few] تم استيراد { $holes } مسارات، باسم { $name }
        [many] تم استيراد { $holes } مسارًا، باسم { $name }
       *[other] تم استيراد { $holes } مسار، باسم { $name }
    }
not-imported = لم يتم الاستيراد
courses-unchanged = ملاعبك كما كانت.
refusal-on-line = السطر { $line }: { $cause }
refusal-too-large = حجم الملف يتجاوز الحد، وهو { $most } كيلوبايت.
refusal-no-holes = ليس في الملف مسارات.
refusal-no-tee = مسار { $name } بلا نقطة بداية. حددها بالحرف T.
refusal-no-cup = مسار { $name } بلا حفرة. حددها بالحرف O.
refusal-no-heading = يجب أن يبدأ المسار بسطر مثل «Hole: البركة».
refusal-unknown-field = لا يأتي قبل النقطتين إلا Course أو Hole أو Par أو About.
refusal-long-name =
    { $most ->
        [zero] الاسم يتجاوز الحد، وهو { $most } حرف.
        [one] الاسم يتجاوز الحد، وهو حرف واحد.
        [two] الاسم يتجاوز الحد، وهو حرفان.
        [few] الاسم يتجاوز الحد، وهو { $most } أحرف.
        [many] الاسم يتجاوز الحد، وهو { $most } حرفًا.
       *[other] الاسم يتجاوز الحد، وهو { $most } حرف.
    }
refusal-long-text =
    { $most ->
        [zero] النص يتجاوز الحد، وهو { $most } حرف.
        [one] النص يتجاوز الحد، وهو حرف واحد.
        [two] النص يتجاوز الحد، وهو حرفان.
        [few] النص يتجاوز الحد، وهو { $most } أحرف.
        [many] النص يتجاوز الحد، وهو { $most } حرفًا.
       *[other] النص يتجاوز الحد، وهو { $most } حرف.
    }
refusal-second-course = لا يتسع الملف إلا لملعب واحد.
refusal-many-holes =
    { $most ->
        [zero] الملعب يتجاوز الحد، وهو { $most } مسار.
        [one] الملعب يتجاوز الحد، وهو مسار واحد.
        [two] الملعب يتجاوز الحد، وهو مساران.
        [few] الملعب يتجاوز الحد، وهو { $most } مسارات.
        [many] الملعب يتجاوز الحد، وهو { $most } مسارًا.
       *[other] الملعب يتجاوز الحد، وهو { $most } مسار.
    }
refusal-bad-par = يجب أن يكون المعدل عددًا صحيحًا من 1 إلى { $most }.
refusal-many-rows =
    { $most ->
        [zero] مسار { $name } يتجاوز الحد، وهو { $most } صف.
        [one] مسار { $name } يتجاوز الحد، وهو صف واحد.
        [two] مسار { $name } يتجاوز الحد، وهو صفان.
        [few] مسار { $name } يتجاوز الحد، وهو { $most } صفوف.
        [many] مسار { $name } يتجاوز الحد، وهو { $most } صفًا.
       *[other] مسار { $name } يتجاوز الحد، وهو { $most } صف.
    }
refusal-not-a-square = الرمز «{ $symbol }»، في العمود { $column }، ليس من رموز المربعات.
refusal-second-tee = للمسار نقطة بداية واحدة فقط.
refusal-second-cup = للمسار حفرة واحدة فقط.
refusal-third-tunnel-end = للنفق في المسار طرفان فقط.
refusal-long-row =
    { $most ->
        [zero] الصف يتجاوز الحد، وهو { $most } مربع.
        [one] الصف يتجاوز الحد، وهو مربع واحد.
        [two] الصف يتجاوز الحد، وهو مربعان.
        [few] الصف يتجاوز الحد، وهو { $most } مربعات.
        [many] الصف يتجاوز الحد، وهو { $most } مربعًا.
       *[other] الصف يتجاوز الحد، وهو { $most } مربع.
    }
refusal-uneven-row = عرض الصف { $width }، لكن عرض الصف الذي فوقه { $above }.
refusal-unplayable = مسار { $name } لا يصلح للعب. { $fault }
