### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.

title = سوكوبان
summary = 155 لغزًا لدفع الصناديق
help = ادفع كل صندوق إلى هدف. يمكن دفع صندوق واحد في كل مرة، ولا يمكن السحب.
warn = تنبيه الصندوق العالق
warn-about = عند التشغيل، يصدر تنبيه فور أن يعلق صندوق، لمن لا يزال يتعلم.
progress-reset = تم حذف التقدم

## Menus

microban = ميكروبان
microban-credit = ميكروبان، من تصميم ديفيد دبليو سكينر
play = بدء اللعب
continue = متابعة
level = المستوى { $level }
levels = المستويات
levels-solved = تم حل { $count } من { $total }
levels-status = { $name }، { $solved }
level-solved = محلول
level-started = قيد الحل
credits = شكر وتقدير
credits-text = ألغاز ميكروبان، وعددها 155، من تصميم ديفيد دبليو سكينر. ومبتكر سوكوبان هو هيرويوكي إيماباياشي.
close = إغلاق
no-such-level = لا يوجد مستوى «{ $value }». المستويات من 1 إلى { $last }.

## The start of a level

status =
    { $moves ->
        [zero] المستوى { $level }، بلا حركات
        [one] المستوى { $level }، حركة واحدة
        [two] المستوى { $level }، حركتان
        [few] المستوى { $level }، { $moves } حركات
        [many] المستوى { $level }، { $moves } حركة
       *[other] المستوى { $level }، { $moves } حركة
    }
status-best =
    { $moves ->
        [zero] المستوى { $level }، بلا حركات، الأفضل { $best }
        [one] المستوى { $level }، حركة واحدة، الأفضل { $best }
        [two] المستوى { $level }، حركتان، الأفضل { $best }
        [few] المستوى { $level }، { $moves } حركات، الأفضل { $best }
        [many] المستوى { $level }، { $moves } حركة، الأفضل { $best }
       *[other] المستوى { $level }، { $moves } حركة، الأفضل { $best }
    }
level-title = { $title }.
task =
    { $count ->
        [zero] لا صناديق لدفعها.
        [one] ادفع الصندوق إلى الهدف.
        [two] ادفع الصندوقين إلى الهدفين.
        [few] ادفع { $count } صناديق إلى الأهداف.
        [many] ادفع { $count } صندوقًا إلى الأهداف.
       *[other] ادفع { $count } صندوق إلى الأهداف.
    }
task-short =
    { $count ->
        [zero] { $count } صندوق.
        [one] صندوق واحد.
        [two] صندوقان.
        [few] { $count } صناديق.
        [many] { $count } صندوقًا.
       *[other] { $count } صندوق.
    }
task-all-home = حرّك صندوقًا، ثم أعد كل الصناديق إلى الأهداف.
stuck = أحد الصناديق لم يعد يستطيع بلوغ أي هدف.
stuck-advice = اختر «تراجع» أو «إعادة البدء».

## Places and directions

spot = { $column }، { $row }
way-up = لأعلى
way-right = لليمين
way-down = لأسفل
way-left = لليسار
side-up = أعلى
side-right = يمين
side-down = أسفل
side-left = يسار

## The pushes to choose from. A fast scan cuts these short, so put the direction first, then what
## comes of the push, and the box's square last. $direction is up, right, down or left, untranslated.

push = دفع { $way }، { $spot }
push-goal = دفع { $way }، هدف، { $spot }
push-stuck = دفع { $way }، عالق، { $spot }
push-again = دفع { $way } مجددًا
push-again-goal = دفع { $way } مجددًا، هدف
push-again-stuck = دفع { $way } مجددًا، عالق

## What came of a move

stepped = { $side }، { $spot }
stepped-goal = { $side }، { $spot }، هدف
pushed = تحرك الصندوق { $way } إلى { $spot }
pushed-stuck = تحرك الصندوق { $way } إلى { $spot }.
pushed-goal = تحرك الصندوق { $way } إلى { $spot }، على هدف، { $count } من { $total }
boxes-home = الصناديق على الأهداف: { $count } من { $total }
no-pushes = لا يمكن دفع أي صندوق
bump-wall = جدار
bump-box = طريق الصندوق مسدود
impossible = هذا غير ممكن الآن
undone = تم التراجع
undone-at = تم التراجع إلى { $spot }
nothing-to-undo = لا شيء للتراجع عنه
restarted = تمت إعادة البدء
restart-undone = تم التراجع عن إعادة البدء
at-the-start = هذه هي البداية

## A level is solved

solved = تم الحل
solved-in =
    { $count ->
        [zero] تم الحل في { $count } حركة.
        [one] تم الحل في حركة واحدة.
        [two] تم الحل في حركتين.
        [few] تم الحل في { $count } حركات.
        [many] تم الحل في { $count } حركة.
       *[other] تم الحل في { $count } حركة.
    }
solved-moves =
    { $count ->
        [zero] { $count } حركة.
        [one] حركة واحدة.
        [two] حركتان.
        [few] { $count } حركات.
        [many] { $count } حركة.
       *[other] { $count } حركة.
    }
new-best = رقم قياسي جديد!
old-best = أفضل نتيجة لك { $count }.
all-solved = كان هذا آخر مستوى بلا حل!
next-level = المستوى التالي
play-again = إعادة اللعب

## Where am I

position = أنت في العمود { $column }، الصف { $row }.
neighbour = { $side }، { $thing }.
spots = { $first }؛ ثم { $second }
loose-boxes = صناديق خارج الأهداف: { $spots }.
empty-goals = أهداف فارغة: { $spots }.
filled-goals = صناديق على الأهداف: { $spots }.
loose-boxes-many = عدد الصناديق خارج الأهداف: { $count }.
empty-goals-many = عدد الأهداف الفارغة: { $count }.
filled-goals-many = عدد الصناديق على الأهداف: { $count }.

## Exploring the board. Each thing has its name alone, inside a sentence, and with a number.

board = اللوحة
landmark = اللاعب
name-floor = أرضية
name-box = صندوق
name-box-on-goal = صندوق على هدف
name-goal = هدف
name-player = لاعب
name-player-on-goal = لاعب على هدف
name-wall = جدار
noun-floor = أرضية
noun-box = صندوق
noun-box-on-goal = صندوق على هدف
noun-goal = هدف
noun-player = لاعب
noun-player-on-goal = لاعب على هدف
noun-wall = جدار
count-floor =
    { $count ->
        [zero] لا مربعات أرضية
        [one] مربع أرضية
        [two] مربعا أرضية
        [few] { $count } مربعات أرضية
        [many] { $count } مربع أرضية
       *[other] { $count } مربع أرضية
    }
count-box =
    { $count ->
        [zero] { $count } صندوق
        [one] صندوق واحد
        [two] صندوقان
        [few] { $count } صناديق
        [many] { $count } صندوقًا
       *[other] { $count } صندوق
    }
count-box-on-goal =
    { $count ->
        [zero] لا صناديق على أهداف
        [one] صندوق واحد على هدف
        [two] صندوقان على هدفين
        [few] { $count } صناديق على أهداف
        [many] { $count } صندوقًا على أهداف
       *[other] { $count } صندوق على أهداف
    }
count-goal =
    { $count ->
        [zero] { $count } هدف
        [one] هدف واحد
        [two] هدفان
        [few] { $count } أهداف
        [many] { $count } هدفًا
       *[other] { $count } هدف
    }
count-player =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
count-player-on-goal =
    { $count ->
        [zero] لا لاعبين على أهداف
        [one] لاعب واحد على هدف
        [two] لاعبان على هدفين
        [few] { $count } لاعبين على أهداف
        [many] { $count } لاعبًا على أهداف
       *[other] { $count } لاعب على أهداف
    }
count-wall =
    { $count ->
        [zero] { $count } جدار
        [one] جدار واحد
        [two] جداران
        [few] { $count } جدران
        [many] { $count } جدارًا
       *[other] { $count } جدار
    }

## Collections of levels, which a carer imports. $name is a collection's name, taken from its file.

collections = المجموعات
unnamed = مجموعة
import = استيراد ملف
import-formats = XSB أو SOK أو TXT أو SLC
remove = حذف { $name }
remove-question = سيتم حذف { $name } من هذا الجهاز. وللعودة إلى هذه المجموعة ستحتاج إلى ملفها.
removed = تم حذف { $name }
unreadable = تعذرت قراءة إحدى المجموعات المستوردة
report = الاستيراد
loaded =
    { $count ->
        [zero] تم تحميل { $count } مستوى من { $name }.
        [one] تم تحميل مستوى واحد من { $name }.
        [two] تم تحميل مستويين من { $name }.
        [few] تم تحميل { $count } مستويات من { $name }.
        [many] تم تحميل { $count } مستوى من { $name }.
       *[other] تم تحميل { $count } مستوى من { $name }.
    }
loaded-none = تعذر تحميل أي مستوى.
refused =
    { $count ->
        [zero] تم رفض { $count } مستوى.
        [one] تم رفض مستوى واحد.
        [two] تم رفض مستويين.
        [few] تم رفض { $count } مستويات.
        [many] تم رفض { $count } مستوى.
       *[other] تم رفض { $count } مستوى.
    }

## Why a level was refused. $line is a line of the file, and $row and $column are within the level.

refused-no-player = المستوى { $level }، في السطر { $line }، لا يصلح للعب: ليس فيه لاعب.
refused-players =
    المستوى { $level }، في السطر { $line }، لا يصلح للعب: فيه { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، والمطلوب واحد فقط.
refused-no-boxes = المستوى { $level }، في السطر { $line }، لا يصلح للعب: لا صناديق في منطقة اللاعب.
refused-unequal =
    المستوى { $level }، في السطر { $line }، لا يصلح للعب: في منطقة اللاعب { $boxes ->
        [zero] { $boxes } صندوق
        [one] صندوق واحد
        [two] صندوقان
        [few] { $boxes } صناديق
        [many] { $boxes } صندوقًا
       *[other] { $boxes } صندوق
    } مقابل { $goals ->
        [zero] { $goals } هدف
        [one] هدف واحد
        [two] هدفين
        [few] { $goals } أهداف
        [many] { $goals } هدفًا
       *[other] { $goals } هدف
    }.
refused-open = المستوى { $level }، في السطر { $line }، لا يصلح للعب: جداره مفتوح قرب الصف { $row }، العمود { $column }.
refused-symbol = المستوى { $level }، في السطر { $line }، لا يصلح للعب: في الصف { $row } الرمز «{ $symbol }»، وهو ليس من رموز سوكوبان.
refused-control = المستوى { $level }، في السطر { $line }، لا يصلح للعب: في الصف { $row } حرف تحكم، وهو ليس من رموز سوكوبان.
refused-tab = المستوى { $level }، في السطر { $line }، لا يصلح للعب: في الصف { $row } علامة جدولة، والمطلوب مسافات.
refused-run-length = المستوى { $level }، في السطر { $line }، لا يصلح للعب: في الصف { $row } عدد تكرار أو قوس في غير موضعه.
refused-size = المستوى { $level }، في السطر { $line }، لا يصلح للعب: حجمه يتجاوز الحد، وهو { $limit } في { $limit }.

## Why a whole file was refused. $file is its name.

file-no-levels = { $file }: ليس في الملف مستويات سوكوبان. اختر ملف مستويات بصيغة XSB أو SOK أو TXT أو SLC.
file-size = { $file }: حجم الملف يتجاوز الحد، وهو { $limit } ميغابايت.
file-size-unpacked = { $file }: حجم اللوحات بعد فك ضغطها يتجاوز الحد، وهو { $limit } ميغابايت.
file-levels =
    { $limit ->
        [zero] { $file }: الملف يتجاوز الحد، وهو { $limit } مستوى.
        [one] { $file }: الملف يتجاوز الحد، وهو مستوى واحد.
        [two] { $file }: الملف يتجاوز الحد، وهو مستويان.
        [few] { $file }: الملف يتجاوز الحد، وهو { $limit } مستويات.
        [many] { $file }: الملف يتجاوز الحد، وهو { $limit } مستوى.
       *[other] { $file }: الملف يتجاوز الحد، وهو { $limit } مستوى.
    }
file-xml = { $file }: نص XML في الملف تالف أو مقطوع عند السطر { $line }.
file-damaged = { $file }: المستويات تالفة، أو حفظها إصدار أحدث من اللعبة.
