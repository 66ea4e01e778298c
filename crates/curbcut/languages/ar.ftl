### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.
### A switch is مفتاح, so a key of the keyboard is زر. Scanning is المسح, so erasing is حذف.

language = ar
language-name = العربية
full-stop = .
pair = { $first }، { $second }
seconds =
    { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
percent = { $count }%
passes =
    { $count ->
        [zero] بعد { $count } دورة
        [one] بعد دورة واحدة
        [two] بعد دورتين
        [few] بعد { $count } دورات
        [many] بعد { $count } دورة
       *[other] بعد { $count } دورة
    }
on = تشغيل
off = إيقاف
locked = غير متاح
current = الحالي
selected = تم اختيار { $label }
line = { $speaker }: { $text }
hint = تلميح

## Commands

up = أعلى
right = يمين
down = أسفل
left = يسار
move = تحريك
select = اختيار
next = التالي
undo = تراجع
restart = إعادة البدء
back = رجوع
main-menu = القائمة الرئيسية
pause = إيقاف مؤقت
continue = متابعة
cancel = إلغاء
slower = إبطاء
settings = الإعدادات
exit = خروج من اللعبة
actions = الإجراءات
help = مساعدة
fullscreen = ملء الشاشة
mute = كتم الصوت
repeat = تكرار
where = أين أنا
general = عام
commands = الأوامر
pad = أزرار الشاشة
board = اللوحة
scene = المشهد

## Scenes and dialogue

hotspot = { $verb } { $name }
use = استخدام
look = نظرة
look-at = نظرة على ماذا؟
marks = العلامات
gone = لم يعد ذلك موجودًا
ignored-dialogue = اختر «التالي» للمتابعة
previous-line = السطر السابق
first-line = هذا أول سطر
skip = تخطي
skip-question = تخطي بقية الكلام؟
goodbye = هذا كل شيء
read = قراءة بدل اللعب
picture = تعذر عرض الصورة
picture-text = يمكن المتابعة من دونها.
picture-back = عادت الصورة

## Handheld screens

press-start = اضغط زر البدء
ignored-watching = لا خيارات هنا

## Lists

range = من { $first } إلى { $last }
choices = الخيارات من { $first } إلى { $last }
page = الصفحة { $page } من { $pages }
previous-page = الصفحة السابقة
next-page = الصفحة التالية
more-text = متابعة القراءة
place = { $place } من { $size }

## Answers

paused = توقف مؤقت
waiting = في الانتظار
resting = استراحة. اضغط المفتاح للمتابعة.
press-to-choose = اضغط { $key } للاختيار
nothing-selected = لم يتم اختيار شيء
nothing-said = لا كلام لتكراره بعد
slowest = هذه أبطأ سرعة للمسح
ignored-direction = لا شيء يتحرك هنا
use-arrows = استخدم الأسهم للتحريك
ignored-back = هذه أول شاشة
ignored-pause = لا شيء لإيقافه
ignored-transition = لحظة
speech-blocked = لتشغيل النطق، اضغط أي زر أو مفتاح، أو المس الشاشة
speech-still-blocked = لتشغيل النطق، المس الشاشة مرة، أو اضغط زرًا في لوحة المفاتيح
gamepad-connected = تم توصيل ذراع الألعاب
gamepad-gone = تم فصل ذراع الألعاب
bad-link = القيمة «{ $value }» لا تصلح للخيار { $name } في الرابط، فبقي كما كان
save-failed = هذا الجهاز لا يحفظ. يمكن متابعة اللعب، لكن التقدم سيضيع.
not-stored = هذا الجهاز ممتلئ، أو لا يحفظ.
file-not-kept = تعذر حفظ الملف، وسيضيع عند الخروج من اللعبة
file-not-forgotten = تعذر حذف الملف، وسيعود في المرة القادمة
restored = تلفت البيانات المحفوظة، فتم استخدام آخر نسخة سليمة
set-aside = تعذرت قراءة البيانات المحفوظة، فتم وضعها جانبًا
file-unreadable = تعذرت قراءة الملف
broken-screen = تعذر عرض الشاشة التالية من اللعبة

## Questions

careful = هل أنت متأكد؟
slip-pointer = ربما كانت ضغطة غير مقصودة. للمتابعة، انتظر ثم اضغط موضعًا آخر من الزر.
slip-undo = لم يتم التراجع. للتراجع، تحرك أولًا، أو افتح قائمة الإيقاف المؤقت.
door-switch = لن يعمل المسح بمفتاحك هناك. قد تحتاج إلى مساعدة للعودة.
door-gamepad = لن تعمل ذراع الألعاب هناك.
door-dwell = لن يعمل الاختيار بتثبيت المؤشر هناك. قد تحتاج إلى مساعدة للعودة.
trial = إبقاء هذا التغيير؟
trial-prompt = اختر «إبقاء»، وإلا فسيتم التراجع عنه.
keep = إبقاء
trial-wait = أو انتظر للرجوع.
trial-kept = تم الإبقاء
trial-undone = تم التراجع عن التغيير
reset = حذف التقدم
reset-question = سيتم حذف كل تقدمك في هذه اللعبة، ولا يمكن التراجع.

## Hints and Help

mode-direct = بلا مفاتيح تحكم
mode-one-switch = مفتاح واحد
mode-two-switch = مفتاحان
mode-step-and-wait = خطوة وانتظار
mode-inverse = مسح بالضغط المطول
hint-spoken = { $control }: { $does }
scan-backwards = مسح عكسي
leave-game = خروج من اللعبة
in-actions = في قائمة الإجراءات
help-unused = لا يعمل هنا
help-rest = بقية الأوامر
help-button = المس الزر الخاص به
help-on-pad = { $key } على الشاشة
help-last = في آخر القائمة
controls-switches = دليل مفاتيح التحكم
controls-touch = دليل اللمس
controls-keyboard = دليل لوحة المفاتيح
controls-gamepad = دليل ذراع الألعاب
control-ctrl = كنترول مع { $key }
control-alt = آلت مع { $key }
control-shift = شيفت مع { $key }
control-hold = ضغط مطول على { $key }
control-arrows = الأسهم
control-d-pad = أزرار الاتجاهات
control-cross = أسهم الشاشة
control-click = نقرة
control-tap = لمسة
control-long-tap = لمسة مطولة
control-either-side = ضغط أحد الجانبين
control-pull = سحب للخلف ثم إفلات
control-drag = سحب
control-drag-gauge = سحب المقياس
control-ContextMenu = زر القائمة
control-left = { $key } الأيسر
control-right = { $key } الأيمن
control-numpad = { $key } في لوحة الأرقام
control-Add = زائد
control-Subtract = ناقص
control-Multiply = نجمة
control-Divide = شَرطة مائلة
control-Decimal = نقطة
control-Equal = يساوي
control-Period = نقطة
control-Backquote = علامة اقتباس مائلة
control-Bracket = القوس
control-Control = كنترول
control-Meta = زر ويندوز أو كوماند
control-wait = انتظار
control-let-go = إفلات
control-mouse = زر الفأرة { $number }
control-Mouse0 = نقرة
control-Mouse1 = نقرة وسطى
control-Mouse2 = نقرة يمنى
control-Touch = اللمس
control-ArrowUp = السهم العلوي
control-ArrowRight = السهم الأيمن
control-ArrowDown = السهم السفلي
control-ArrowLeft = السهم الأيسر
control-Enter = زر الإدخال
control-Space = زر المسافة
control-Escape = إسكيب
control-Backspace = باك سبيس
control-Tab = زر الجدولة
control-Shift = شيفت
control-Alt = آلت
control-Delete = زر الحذف
control-Insert = زر الإدراج
control-Home = زر البداية
control-End = زر النهاية
control-PageUp = صفحة لأعلى
control-PageDown = صفحة لأسفل
control-CapsLock = قفل الأحرف الكبيرة
control-Comma = فاصلة
control-Minus = ناقص
control-Slash = شَرطة مائلة
control-Backslash = شَرطة مائلة عكسية
control-Semicolon = فاصلة منقوطة
control-Quote = علامة اقتباس
control-full-stop = نقطة
control-question-mark = علامة استفهام
control-button = زر الذراع { $number }
control-axis-less = العصا { $number } في اتجاه
control-axis-more = العصا { $number } في الاتجاه الآخر
control-Axis0-less = العصا لليسار
control-Axis0-more = العصا لليمين
control-Axis1-less = العصا لأعلى
control-Axis1-more = العصا لأسفل
control-Axis2-less = العصا اليمنى لليسار
control-Axis2-more = العصا اليمنى لليمين
control-Axis3-less = العصا اليمنى لأعلى
control-Axis3-more = العصا اليمنى لأسفل
control-Button0 = A
control-Button1 = B
control-Button2 = X
control-Button3 = Y
control-Button4 = زر الكتف الأيسر
control-Button5 = زر الكتف الأيمن
control-Button6 = الزناد الأيسر
control-Button7 = الزناد الأيمن
control-Button9 = زر البدء
control-Button10 = ضغط العصا اليسرى
control-Button11 = ضغط العصا اليمنى
control-Button12 = أعلى
control-Button13 = أسفل
control-Button14 = يسار
control-Button15 = يمين

## Choosing keys

keys = تعيين الأزرار
keys-reset = الأزرار الأصلية
keys-were-reset = عادت الأزرار الأصلية
keys-reset-question = إلغاء الأزرار التي اخترتها؟
listen = اضغط زرًا أو مفتاحًا
listen-prompt = ستصبح وظيفته: { $target }. انتظر للإلغاء.
listen-cancelled = لم يتغير شيء
bound = وظيفة { $control } الآن: { $target }
bound-taken = لم تعد وظيفته: { $target }
bound-exchanged = انتقلت وظيفة { $target } إلى { $control }
refused-browser = تحتفظ المتصفحات لنفسها بالاختصار { $control }
refused-fixed = لا يمكن تغيير { $control }
refused-needed = لا بد من { $control } لوظيفة { $target }
target-select = مفتاح الاختيار
target-step = مفتاح التنقل
target-up = أعلى
target-right = يمين
target-down = أسفل
target-left = يسار
target-a = اختيار (A)
target-b = رجوع (B)
target-start = إيقاف مؤقت (زر البدء)

## Settings

text-to-speech = نطق النص
voice = المتحدث
voice-default = الافتراضي
voice-none = لا يوجد
voice-sample = هذا صوتي.
voice-online = { $name }، عبر الإنترنت
voice-all-online = لا صوت نطق في هذا الجهاز. لاستخدام صوت عبر الإنترنت، اختر «المتحدث» في الإعدادات.
voice-failed = صوت { $name } لا يعمل، فحل محله صوت آخر.
voice-all-failed = لا يعمل أي صوت نطق في هذا الجهاز.
voices = كل المتحدثين
voices-online = الصوت الذي يعمل عبر الإنترنت يرسل كل ما يقوله إلى الشركة التي صنعته.
voice-only = لا يوجد متحدث آخر
languages = اللغة
languages-text = الترجمات من إنتاج نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة.
languages-no-voice = بلا نطق
languages-voiceless = لا صوت لهذه اللغة في هذا الجهاز. يمكن إضافته من إعدادات النطق في الجهاز.
languages-loading = لحظة
languages-failed = تعذر تحميل اللغة. تحقق من الاتصال.
more = المزيد
more-speeds = سرعات أخرى
section-controls = التحكم
section-scanning = المسح
section-presses = توقيت المفتاح
section-appearance = المظهر
section-voice = النطق
section-sound = الصوت
high-contrast = التباين العالي مفعّل في هذا الجهاز، ولن يظهر هذا اللون إلا بعد إيقافه.
setting-scheme = المسح التلقائي
setting-scheme-direct = بلا مفاتيح تحكم
setting-scheme-one-switch = تشغيل، مفتاح واحد
setting-scheme-two-switch = إيقاف، مفتاحان
setting-scheme-step-and-wait = خطوة وانتظار
setting-scheme-inverse = مسح بالضغط المطول
setting-scheme-step-and-wait-means = اضغط للتنقل، وانتظر للاختيار.
setting-scheme-inverse-means = استمر في الضغط للتنقل، وأفلِت المفتاح للاختيار.
setting-scheme-direct-means = اللعب بلوحة المفاتيح أو ذراع الألعاب أو اللمس أو المؤشر.
setting-scheme-one-switch-means = يتحرك التمييز وحده.
setting-scheme-two-switch-means = مفتاح للتنقل، وآخر للاختيار.
setting-scan = سرعة المسح
setting-sound = المؤثرات الصوتية
setting-muted = كتم الصوت
setting-speech = مصدر النطق
setting-speech-voice = اللعبة
setting-speech-reader = قارئ الشاشة
setting-speech-off = بلا نطق
setting-speech-auto-means = تتكلم اللعبة عند استخدام مفاتيح التحكم.
setting-speech-voice-means = نطق النص، تشغيل. اللعبة تتكلم.
setting-speech-reader-means = نطق النص، إيقاف. يتكلم قارئ الشاشة فقط.
setting-speech-off-means = لا يتم نطق شيء.
setting-rate = سرعة النطق
setting-pitch = طبقة الصوت
setting-volume = مستوى صوت النطق
setting-effects-volume = مستوى المؤثرات
setting-mono = صوت أحادي
setting-sound-captions = وصف الأصوات
setting-first-delay = وقت إضافي لأول خيار
setting-wait-for-speech = انتظار النطق
setting-blank-step = خطوة فارغة
setting-rest-after = استراحة عند الخمول
setting-pause-every-cycle = إيقاف مؤقت في كل صف
setting-act-on-press = تنفيذ فور الضغط
setting-lockout = مدة تجاهل التكرار
setting-min-press = أقصر ضغطة
setting-late-press = قبول الضغط المتأخر
setting-pause-hold = ضغط مطول للإيقاف المؤقت
setting-reverse-hold = ضغط مطول للمسح العكسي
setting-preset = الأزرار الرئيسية
setting-preset-arrows = الأسهم مع Z و X
setting-preset-wasd = W A S D مع الإدخال وإسكيب
setting-preset-ijkl = I J K L مع Z و X
setting-swap-ab = تبديل الاختيار والرجوع
setting-dead-zone = تجاهل حركة العصا الطفيفة
setting-show-pad = أزرار الشاشة
setting-show-pad-auto = في شاشات اللمس
setting-show-pad-always = ظاهرة دائمًا
setting-show-pad-never = مخفية دائمًا
setting-touch-layout = ترتيب أزرار الشاشة
setting-touch-layout-auto = حسب اللعبة
setting-touch-layout-one-thumb = إبهام واحد
setting-touch-layout-handheld = جهاز ألعاب محمول
setting-mirror-pad = عكس جهة الأزرار
setting-vibration = الاهتزاز
setting-dwell = اختيار بتثبيت المؤشر
setting-double-press = مهلة الضغط المزدوج
setting-double-tap = مدة تجاهل اللمسة الثانية
setting-look-hold = ضغط مطول للنظر
setting-size = حجم الواجهة
setting-font = الخط
setting-font-plain = بسيط ومتباعد
setting-highlight = لون التمييز
setting-highlight-style = شكل التمييز
setting-text-colour = لون النص
setting-background = الخلفية
setting-motion = الحركة
value-auto = تلقائي
value-system = حسب الجهاز
value-full-cell = تعبئة كاملة
value-default = افتراضي
value-large = كبير
value-larger = كبير جدًا
value-largest = الأكبر
value-outline = إطار
value-reduced = مخففة
value-full = كاملة
value-yellow = أصفر
value-blue = أزرق
value-green = أخضر
value-purple = بنفسجي
value-red = أحمر
value-white = أبيض
value-gold = ذهبي
value-black = أسود
value-ocean = محيط
value-forest = غابة
value-sunset = غروب
value-midnight = منتصف الليل
value-rose = وردي
value-sky = سماوي
value-cream = قشدي
value-mint = نعناعي
value-lavender = خزامى
value-peach = خوخي

## What each setting does, and whom it helps: one plain sentence of under 90 characters

text-to-speech-about = عند التشغيل، تنطق اللعبة كل شيء، لمن لا يستطيع القراءة أو الرؤية.
voice-about = تغيير من يتكلم، للعثور على أوضح صوت.
voices-about = كل أصوات النطق في هذا الجهاز، إن لم يناسبك أي من الأصوات المعتادة.
languages-about = لغة النصوص والنطق في كل الألعاب.
more-about = الحجم والألوان والتحكم وتوقيت المفتاح والنطق والصوت والنسخ الاحتياطي.
reset-about = حذف التقدم المحفوظ في هذه اللعبة، لمن يريد بداية جديدة.
keys-about = تحديد وظيفة كل زر أو مفتاح، حسب ما يستطيع اللاعب الوصول إليه.
timing-about = قياس بضع ضغطات واقتراح سرعة للمسح، لمن لا يعرف السرعة المناسبة.
backup-about = حفظ إعدادات اللاعب وتقدمه في ملف، للاحتفاظ بها أو نقلها إلى جهاز جديد.
carers-about = إعداد اللاعبين وإخفاء الألعاب وقفل الإعدادات، للمعلمين والأهل.
section-controls-about = الأزرار وذراع الألعاب واللمس وتتبع العين، لمن يصعب عليه التحكم المعتاد.
section-scanning-about = طريقة تنقل التمييز بين الخيارات، لمن يستخدم مفاتيح التحكم.
section-presses-about = تحديد الضغطات المقبولة، لمن يكرر الضغط أو يتأخر فيه أو يطيله.
section-appearance-about = الحجم والخط والألوان والحركة، لمن تصعب عليه رؤية الشاشة.
section-voice-about = من يتكلم، وبأي سرعة وقوة، لمن يعتمد على السمع.
section-sound-about = مستوى الصوت والصوت الأحادي ووصف الأصوات، لضعيف السمع أو من تزعجه الضوضاء.
setting-scheme-about = تحريك التمييز بين الخيارات، لمن يستخدم مفتاحًا أو مفتاحين.
setting-scan-about = مدة بقاء التمييز على كل خيار؛ إطالتها تساعد من يضغط ببطء.
setting-sound-about = عند التشغيل، يصاحب كل حركة صوت قصير، وهذا يساعد من يعتمد على السمع.
setting-speech-about = هل تتكلم اللعبة بنفسها، أم تترك ذلك لقارئ الشاشة عند اللاعب الكفيف.
setting-rate-about = سرعة الكلام؛ إبطاؤه يساعد من يحتاج إلى وقت للفهم.
setting-pitch-about = حدة الصوت؛ خفضها قد يساعد من لا يسمع الأصوات الحادة.
setting-volume-about = قوة صوت النطق، لمن يفزعه الكلام العالي.
setting-effects-volume-about = قوة المؤثرات الصوتية؛ خفضها يجعل الكلام أوضح.
setting-mono-about = عند التشغيل، يصل الصوت نفسه إلى الأذنين، لمن يسمع بأذن واحدة.
setting-sound-captions-about = عند التشغيل، تظهر الأصوات المهمة مكتوبة، لمن لا يسمعها.
setting-first-delay-about = البقاء مدة أطول على أول خيار، لمن يحتاج إلى لحظة للاستعداد.
setting-wait-for-speech-about = عند التشغيل، ينتظر التمييز نطق كل اسم، لمن يعتمد على السمع.
setting-blank-step-about = عند التشغيل، يأتي فاصل قبل إعادة القائمة، فلا تضر الضغطة المتأخرة.
setting-rest-after-about = إيقاف التمييز حين لا يضغط أحد، لمن يتعب أو يصرف نظره.
setting-pause-every-cycle-about = عند التشغيل، يظهر الإيقاف المؤقت في كل صف أيضًا، لمن يحتاج إلى استراحات كثيرة.
setting-act-on-press-about = عند التشغيل، يعمل المفتاح فور ضغطه، لمن يتأخر في إفلاته.
setting-lockout-about = تجاهل الضغط لحظة بعد كل ضغطة، لمن ترتعش يده.
setting-min-press-about = تجاهل الضغطات الأقصر من هذه المدة، لمن يصدم المفتاح دون قصد.
setting-late-press-about = احتساب الضغطة المتأخرة قليلًا للخيار السابق، لمن يضغط ببطء.
setting-pause-hold-about = مدة الضغط اللازمة للإيقاف المؤقت؛ إطالتها تساعد من يتأخر في الإفلات.
setting-reverse-hold-about = مدة ضغط مفتاح التنقل اللازمة للمسح العكسي، لمن يتجاوز خياره.
setting-preset-about = أزرار التحريك والاختيار، حسب اليد التي يستخدمها اللاعب.
setting-swap-ab-about = عند التشغيل، يتبادل زر الاختيار وزر الرجوع مكانيهما، إن كان ذلك أسهل.
setting-dead-zone-about = مقدار حركة العصا قبل احتسابها؛ زيادته تساعد من ترتعش يده.
setting-show-pad-about = متى تظهر الأسهم والأزرار على الشاشة، لمن ليست لديه لوحة مفاتيح.
setting-touch-layout-about = مكان أزرار الشاشة، للعب بإبهام واحد أو بكلتا اليدين.
setting-mirror-pad-about = عند التشغيل، تنتقل أزرار الشاشة إلى الجهة الأخرى، لمن يستخدم يده اليسرى.
setting-vibration-about = عند التشغيل، يمكن للألعاب هز الجهاز، لمن يحب أن يشعر بكل حركة.
setting-dwell-about = اختيار ما يثبت عليه المؤشر، لمن يشير بعينيه أو برأسه.
setting-double-press-about = أقصى فاصل بين ضغطتي الضغط المزدوج؛ إطالته تساعد اليد البطيئة.
setting-double-tap-about = تجاهل اللمسة الثانية في المكان نفسه، لمن ترتعش إصبعه.
setting-look-hold-about = مدة الضغط اللازمة للنظر إلى شيء؛ إطالتها تساعد من يتأخر في الإفلات.
setting-size-about = تكبير كل الكلمات والأزرار، لضعيف البصر أو من تصعب عليه إصابة الزر.
setting-font-about = الخط البسيط المتباعد قد يساعد المبتدئ في القراءة أو من لديه عسر قراءة.
setting-highlight-about = لون الخيار الحالي؛ اختر أوضح لون للاعب.
setting-highlight-style-about = تعبئة الخيار الحالي أو إحاطته بإطار؛ التعبئة أوضح لضعيف البصر.
setting-text-colour-about = لون الكلمات، لمن تسهل عليه القراءة بألوان معينة.
setting-background-about = اللون الذي خلف كل شيء، لمن يزعجه الوهج أو العتمة.
setting-motion-about = تقليل الصور المتحركة، لمن يصيبه الدوار أو يتشتت انتباهه.
setting-aiming-about = التصويب من قائمة واللعبة تنتظر، أو بإيقاف مؤشر متحرك لمن يتقن التوقيت.
setting-aim-speed-about = سرعة مؤشر التصويب؛ إبطاؤه يساعد من يتأخر في الضغط.
setting-charging-about = اختيار القوة من قائمة، أو بالضغط المطول لمن يستطيع الإفلات في وقته.
setting-steering-about = اختيار الحارة واللعبة تنتظر، أو التوجيه أثناء السير للاعب السريع.
setting-driving-speed-about = سرعة السيارة؛ إبطاؤها يمنح وقتًا أطول للتوجيه.

## Sounds, for a player who reads them

caption = { $before } [{ $sound }]
caption-refuse = هذا غير ممكن
caption-short = ضغطة غير محسوبة
caption-target = على الهدف
caption-bump = ارتطام
caption-undo = تم التراجع
caption-score = رنة فرح
caption-warn = جرس تحذير
caption-win = لحن الفوز
caption-lose = لحن الخسارة

## A new player

first-run = كيف تلعب؟
first-run-text = اختر طريقة، أو اضغط مفتاح التحكم.
first-run-direct = لوحة مفاتيح أو لمس أو فأرة أو ذراع ألعاب
first-run-voiced = لوحة مفاتيح أو لمس، مع النطق
first-run-one-switch = مفتاح واحد
first-run-two-switch = مفتاحان
first-run-scanning = كيف تلعب؟ اضغط حين تسمع طريقتك.
first-run-second = هذا مفتاح ثانٍ.
switch-question = هل هذا مفتاحك؟
switch-question-text = أنت تكرر استخدام { $control }. للموافقة، اضغط مرة أخرى الآن. أي شيء آخر يغلق هذا السؤال.
switch-question-pointer = إن كنت لا تستطيع تحريك المؤشر، فاضغط مرة أخرى للموافقة، وستأتيك الخيارات بالتتابع. وإلا فاختر «لا».
switch-question-yes = نعم
switch-question-no = لا
stuck = يبدو أن الضغط على { $control } عالق، وسيتم تجاهله حتى الإفلات
stuck-pointer = شيء ما يضغط على الشاشة أو الفأرة، وسيتم تجاهله حتى رفعه
timing = قياس سرعتي
timing-prompt = انتظر الرنة، ثم اضغط مفتاحك.
timing-now = الآن!
timing-good = جيد. مرة أخرى.
timing-early = انتظر الرنة.
timing-result = سرعتك
timing-use = اعتماد: { $speed }

## Text entry. Each grid is its keys in order, with no spaces, and no key twice. In a grid, _ is
## Space, < is Delete, > is Done, # flips between letters and digits, and ~ is the accent key.

typing-letters = ابتثجحخدذرزسشصضطظعغفقكلمنهويةىء~_#<>
typing-columns = 6
typing-by-frequency = اليم>ونرت<بة_ع~دسفهكقحجشطصىخضزثذغظء#
typing-digits = 1234567890-'._~#<>
typing-accents = اأإآ وؤ يئى هة
typing-accent = شكل آخر
typing-no-accent = ليس لهذا الحرف شكل آخر
typing-dash = شَرطة
typing-quote = اقتباس
typing-dot = نقطة
typing-space = مسافة
typing-delete = حذف
typing-done = تم
typing-to-digits = أرقام
typing-to-letters = حروف
typing-full = لا مكان للمزيد
typing-empty = النص فارغ

## Backups and carers

backup = نسخ احتياطي
backup-save = حفظ في ملف
backup-load = تحميل من ملف
backup-saved = النسخة الاحتياطية في طريقها إلى التنزيلات
backup-saved-part = النسخة الاحتياطية في طريقها إلى التنزيلات، لكن تعذر ضم بعض الملفات المستوردة إليها
backup-not-made = لم يتم إنشاء النسخة الاحتياطية: حجم التقدم يتجاوز الحد، وهو 32 ميغابايت
backup-owner = هذه نسخة { $name } الاحتياطية، بتاريخ { $date }.
backup-nameless = هذه النسخة لا تذكر صاحبها.
backup-replaces = ستحل محل إعدادات { $name }، ومحل التقدم في الألعاب التي تشملها.
backup-by-switch = عند الاختيار بالمفتاح تبقى الإعدادات كما هي.
backup-replace = استبدال { $name }
backup-add = إضافة كلاعب جديد
backup-loaded = تم تحميل النسخة إلى بيانات { $name }. للتراجع، افتح «نسخ احتياطي» مرة أخرى.
backup-loaded-same = تم تحميل النسخة إلى بيانات { $name }، ولم تستبدل شيئًا.
backup-loaded-part = التقدم الذي حفظه هنا إصدار أحدث بقي كما هو.
backup-added = تمت إضافة { $name } من النسخة الاحتياطية
backup-not-loaded = لم يتم تحميل النسخة، ولم يتغير شيء.
backup-undo = تراجع عن آخر تحميل
backup-undo-question = سيعود ما استبدلته النسخة الأخيرة. ويمكن إعادة التحميل.
backup-undone = عاد كل ما استبدلته النسخة
backup-redo = إعادة آخر تحميل
backup-redo-question = سيعود ما كان لديك قبل التراجع عن التحميل. ويمكن التراجع مرة أخرى.
backup-redone = تم تحميل النسخة من جديد
backup-not-undone = لم يتغير شيء.
backup-other = لم يتغير شيء: هذا الملف ليس نسخة احتياطية من كيربكَت. اسم النسخة يبدأ هكذا: «curbcut-backup».
backup-newer = لم يتغير شيء: النسخة من إصدار أحدث. حدّث اللعبة، ثم حاول مرة أخرى.
backup-damaged = لم يتغير شيء: الملف تالف أو ناقص. جرّب نسخة أخرى.
backup-too-large = لم يتغير شيء: الملف أكبر من أن يكون نسخة احتياطية. الحد 32 ميغابايت، أو 256 ميغابايت مع الملفات المستوردة.
players = اللاعبون
player-unnamed = اللاعب { $number }
player-name = الاسم
player-add = إضافة لاعب
player-rename = تغيير الاسم
player-remove = حذف اللاعب
player-remove-question = سيتم حذف كل ما يخص { $name } من إعدادات وتقدم، ولا يمكن التراجع.
player-taken = يوجد لاعب آخر باسم { $name }
player-added = تمت إضافة { $name }
player-removed = تم حذف { $name }
player-not-added = لم تتم إضافة اللاعب.
player-not-renamed = لم يتغير الاسم.
player-not-removed = لم يتم حذف اللاعب.
player = اللاعب
player-play = اللعب باسم { $name }
player-picture = تغيير الصورة
player-not-set-up = لم يتم الإعداد
player-locked = مقفل
player-unlocked = غير مقفل
player-star = نجمة
player-moon = قمر
player-heart = قلب
player-sun = شمس
player-leaf = ورقة شجر
player-drop = قطرة
player-cat = قطة
player-fish = سمكة
player-car = سيارة
player-boat = قارب
player-flower = زهرة
player-rocket = صاروخ
player-apple = تفاحة
player-tree = شجرة
player-music = موسيقى
player-crown = تاج
player-flag = راية
player-house = بيت
carers = لمقدمي الرعاية
carers-text = اختر لاعبًا لإعداده، أو أضف لاعبًا.
carers-only = هذا لمقدم الرعاية، ولا يعمل بالمفتاح.
carers-busy = هذه الصفحة لمقدم الرعاية. انتظر قليلًا، ثم اضغط مرة أخرى للرجوع.
carers-closed = تم إغلاق صفحة مقدم الرعاية
carers-not-changed = لم يتغير شيء.
carers-unlock = اكتب كلمة سر مقدم الرعاية
carers-wrong = كلمة السر غير صحيحة. إن نسيتها، فراجع دليل مقدمي الرعاية.
carers-letters =
    { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
carers-choose-word = اختر كلمة سر لا يعرفها إلا مقدمو الرعاية
carers-word-again = اكتب كلمة السر مرة أخرى
carers-words-differ = الكلمتان مختلفتان. ابدأ من جديد.
carers-language = لغة هذه الصفحات
carers-change-word = تغيير كلمة السر
carers-word-changed = تم تغيير كلمة السر
carers-word = رعاية
carers-forgot = نسيت كلمتي
carers-prove = لمقدمي الرعاية: اكتب كلمة { $word }
carers-proof = فتح
handover = من يلعب الآن؟
shown = إظهار وإخفاء
shown-mute = زر كتم الصوت
shown-text = لا يظهر عند { $name } إلا ما هو في وضع التشغيل.
shown-hidden = هذه اللعبة مخفية. اختر غيرها.
lock = القفل
lock-text = عند تشغيل القفل، لن يكون بإمكان { $name } تغيير الإعدادات أو تغيير اللاعب أو فتح الألعاب المخفية.
lock-reason = اسأل مقدم الرعاية

## The guided set-up

way-direct = لمس أو فأرة أو لوحة مفاتيح
way-direct-text = لمن يستطيع لمس ما يريد أو الإشارة إليه، أو استخدام ذراع الألعاب.
way-one-switch = مفتاح واحد
way-one-switch-text = تضيء الخيارات بالتتابع، والضغطة تختار أحدها.
way-two-switch = مفتاحان
way-two-switch-text = مفتاح ينتقل إلى الخيار التالي، والآخر يختاره.
way-step-and-wait = ضغط ثم انتظار
way-step-and-wait-text = مفتاح واحد ينتقل إلى الخيار التالي، والانتظار يختاره.
way-inverse = ضغط مطول ثم إفلات
way-inverse-text = تضيء الخيارات ما دام المفتاح مضغوطًا، والإفلات يختار أحدها.
set-up = إعداد
set-up-next = التالي
set-up-skip = تخطي
set-up-way = ما طريقة اللعب عند { $name }؟
set-up-way-text = اختر طريقة، وبإمكان { $name } تجربتها.
set-up-switch = { $name }، اضغط مفتاحك
set-up-step-switch = { $name }، اضغط مفتاح التنقل
set-up-select-switch = { $name }، اضغط مفتاح الاختيار
set-up-switch-text = ابدأ بتوصيل المفتاح أو إقرانه. في غياب { $name }، اختر «تخطي».
set-up-touch = الشاشة هي المفتاح
set-up-same-switch = هذا مفتاح التنقل. اضغط المفتاح الآخر.
set-up-practice = { $name }، اختر صورة
set-up-practice-text = جرّب المفتاح.
set-up-picked = { $picture }! المفتاح يعمل.
set-up-speed = يعمل المفتاح مثل { $select }. مدة كل خيار { $speed }.
set-up-switches = { $step } للتنقل، و{ $select } للاختيار.
set-up-slower = إبطاء
set-up-faster = تسريع
set-up-voice = المتحدث في ألعاب { $name }
set-up-voice-text = اختر متحدثًا لسماعه.
set-up-voice-on = تشغيل النطق
set-up-voice-off = بلا نطق
set-up-sample = مرحبًا يا { $name }. هكذا سيكون صوت الألعاب.
set-up-size = الحجم في ألعاب { $name }
set-up-size-text = اختر حجمًا لرؤيته.
set-up-lock = تشغيل القفل عند { $name }؟
set-up-locked = تشغيل القفل
set-up-unlocked = بلا قفل
set-up-done = بإمكان { $name } اللعب الآن
set-up-done-locked = بإمكان { $name } اللعب الآن، والقفل يعمل

## Maps: the commands

map = الخريطة
map-group-go = انتقال
map-group-look = نظرة
map-group-time = الوقت
map-menu = المزيد
map-back = رجوع
map-pan = تحريك الخريطة
map-tile-menu = قائمة المربع
map-explore = استكشاف
map-stepping = تحريك
map-step-up = شمالًا
map-step-right = شرقًا
map-step-down = جنوبًا
map-step-left = غربًا
map-leap-up = عشرة شمالًا
map-leap-right = عشرة شرقًا
map-leap-down = عشرة جنوبًا
map-leap-left = عشرة غربًا
map-look = نظرة حولي
map-count-around = إحصاء ما حولي
map-side = نظرة إلى جانب
map-side-up = الجانب الشمالي
map-side-right = الجانب الشرقي
map-side-down = الجانب الجنوبي
map-side-left = الجانب الغربي
map-along-up = نظرة شمالًا
map-along-right = نظرة شرقًا
map-along-down = نظرة جنوبًا
map-along-left = نظرة غربًا
map-count-up = إحصاء شمالًا
map-count-right = إحصاء شرقًا
map-count-down = إحصاء جنوبًا
map-count-left = إحصاء غربًا
map-locate = أين { $landmark }
map-go-to-landmark = انتقال إلى { $landmark }
map-next-region = الجزيرة التالية
map-previous-region = الجزيرة السابقة
map-find = بحث
map-next-match = النتيجة التالية
map-previous-match = النتيجة السابقة
map-go-to = انتقال إلى
map-part-north = الشمال
map-part-east = الشرق
map-part-south = الجنوب
map-part-west = الغرب
map-part-north-west = الشمال الغربي
map-part-north-east = الشمال الشرقي
map-part-south-west = الجنوب الغربي
map-part-south-east = الجنوب الشرقي
map-bookmarks = الإشارات
map-bookmark = الإشارة { $number }
map-set-bookmark = وضع إشارة
map-set-number = وضع الإشارة { $number }
map-name-bookmark = تسمية إشارة
map-resources = الموارد
map-amount = نطق الكمية
map-nearest = انتقال إلى أقرب { $kind }
chop = قَطْع
map-build = بناء
map-place = وضع هنا
map-next-site = الموقع التالي
map-previous-site = الموقع السابق
map-best-site = أفضل موقع
map-done = تم
map-wait = انتظار
map-stop = إنهاء الانتظار
map-faster = تسريع الوقت
map-slower = إبطاء الوقت

## Maps: the answers

map-spot = { $x }، { $y }
map-edge = حافة
map-edges =
    { $count ->
        [zero] { $count } حافة
        [one] حافة واحدة
        [two] حافتان
        [few] { $count } حواف
        [many] { $count } حافة
       *[other] { $count } حافة
    }
map-leg-up = { $count } شمالًا
map-leg-right = { $count } شرقًا
map-leg-down = { $count } جنوبًا
map-leg-left = { $count } غربًا
map-count = { $kind } عدد { $count }
map-sighted = { $kind } على بُعد { $count }
map-nothing-up = لا شيء في الشمال
map-nothing-right = لا شيء في الشرق
map-nothing-down = لا شيء في الجنوب
map-nothing-left = لا شيء في الغرب
map-keep = القلعة
map-at-landmark = عند { $landmark }
map-no-landmark = تعذر العثور على { $landmark } هنا
map-no-other-region = لا توجد جزيرة أخرى
map-elsewhere = تلك جزيرة { $name }. للعبور، اختر «الجزيرة التالية».
map-exploring = وضع الاستكشاف
map-explored = عودة إلى اللعبة
map-none = لا يوجد
map-no-other-match = لا مربعات مطابقة أخرى
map-no-other-site = لا موقع آخر في هذه الجزيرة
map-which-side = أي جانب؟
map-which-part = إلى أي جزء؟
map-which-resource = أي مورد؟
map-which-bookmark = تسمية أي إشارة؟
map-no-resource = لا يوجد مورد رقم { $number }
map-empty = فارغ
map-bookmark-set = تم وضع الإشارة { $number }
map-bookmark-empty = الإشارة { $number } فارغة
map-no-bookmarks = لا توجد إشارة لتسميتها
map-name-for = اسم الإشارة { $number }
map-named = اسم الإشارة { $number } الآن: { $name }
map-nothing-to-chop = لا شيء لقطعه هنا
map-placing = اختيار موقع: { $name }
map-fits = موقع صالح
map-near = في الجوار { $things }
map-placed = انتهى اختيار المواقع
map-speed-stopped = الوقت متوقف
map-speed-slow = سرعة بطيئة
map-speed-medium = سرعة متوسطة
map-speed-fast = سرعة عالية
map-waiting = في الانتظار
map-waited = مر بعض الوقت
map-nothing-to-wait-for = لا عمل يجري الآن

## A tally

ignored-tally = يجري حساب النقاط
tally-row = { $label }: { $points }
tally-final = النتيجة النهائية

## Aim, charge and steering

offer-aim = كيف تريد التصويب؟
offer-charge = كيف تريد ضبط القوة؟
offer-steering = كيف تريد التوجيه؟
offer-speed = بأي سرعة تريد السير؟
offer-slowest = متسع من الوقت
offer-slow = على مهل
offer-medium = إيقاع نشيط
offer-fast = أقصى سرعة
offer-text = يمكن تغيير هذا في الإعدادات.
offer-list = اللعبة تنتظر
offer-moving = يحتاج إلى توقيت
brush = رسم
gauge-fire = إطلاق
gauge-shoot = تسديد
gauge-then = اضغط «{ $verb }» حين تستعد.
gauge-list = قائمة
gauge-next = العلامة التالية
gauge-previous = العلامة السابقة
aim = تصويب
aim-point = اضغط حيث تريد التصويب.
aim-pull = للتسديد، اسحب للخلف ثم أفلِت.
aim-others = زوايا أخرى
aim-ahead = إلى الأمام مباشرة
aim-left = { $count } يسارًا
aim-right = { $count } يمينًا
aim-near = { $mark }، ثم { $aside }
aim-next-left = التالي: يسار
aim-next-right = التالي: يمين
aim-sweep = اضغط حين يتجه المؤشر إلى حيث تريد.
aim-drive = مفتاح يحرك المؤشر في الاتجاهين بالتناوب، وأبعد مع كل ضغطة. والآخر للاختيار.
charge = ضغط مطول للشحن
charge-drag = اضغط المقياس أو اسحبه لضبط القوة.
charge-less = أخف
charge-more = أقوى
charge-full = قصوى
charge-others = درجات قوة أخرى
charge-hold = استمر في الضغط لزيادة القوة، ثم أفلِت المفتاح.
steer = توجيه
steer-left = ضغط مطول لليسار
steer-right = ضغط مطول لليمين
steer-lane = الحارة { $lane } من { $lanes }
steer-armed = استمر في الضغط للانعطاف. كل ضغطة تبدل الجهة. ثلاث ضغطات قصيرة توقف السيارة.
steer-both = مفتاح لليسار، وآخر لليمين.

## Their settings

setting-aiming = التصويب
setting-aiming-moving = مؤشر متحرك
setting-aim-speed = سرعة التصويب
setting-charging = القوة
setting-charging-moving = ضغط مطول ثم إفلات
setting-steering = التوجيه
setting-steering-moving = توجيه أثناء السير
setting-driving-speed = سرعة القيادة
value-list = اختيار من قائمة
value-super-slow = بطيئة جدًا
value-slow = بطيئة
value-medium = متوسطة
value-fast = عالية

## A game of another make, in a frame

guest-keep-playing = متابعة اللعب
guest-no-picker = يلزم شخص يستخدم الفأرة أو شاشة اللمس، فالمفتاح لا يستطيع اختيار ملف.
guest-way-out = للخروج، توقف عن الضغط وانتظر.
guest-slow = ما زال تحميل { $title } جاريًا.
guest-stalled = تحميل { $title } يستغرق وقتًا طويلًا.
guest-failed = تعذر تحميل { $title }.
guest-unreachable = انتقلت لعبة { $title } إلى موقع آخر لا يعمل فيه مفتاحك، فتم إغلاقها.

## A web page that has its own buttons, or an old game that Curbcut has been added to

adopted-disabled = ليس الآن
retrofit-title = لعبة
retrofit-row = الصف { $row }
retrofit-place = الصف { $row }، العمود { $column }
retrofit-right-click = نقرة يمنى
retrofit-armed = { $action }: اختر المكان
retrofit-disarm = إلغاء { $action }
retrofit-point = تأشير
retrofit-closer = تقريب
retrofit-held = تم تثبيت { $key }
retrofit-let-go = إفلات { $key }
retrofit-released = تم إفلات { $key }
retrofit-ok = حسنًا
retrofit-wait = انتظار
retrofit-waits = اللعبة تنتظرني
retrofit-waits-about = عند التشغيل، تتوقف اللعبة بين الحركات، لمن يحتاج إلى وقت.
retrofit-speed = سرعة اللعبة
retrofit-speed-about = إبطاء اللعبة كلها، لمن لا يستطيع الاستجابة بسرعة.
retrofit-restart-question = بدء اللعبة من جديد؟

## A browser that may erase what is saved

install = تثبيت لحفظ التقدم
install-ask = لمقدمي الرعاية: قد يحذف هذا المتصفح الألعاب المحفوظة. ثبّت الموقع أولًا من قائمة «مشاركة».
install-why = قد يحذف هذا المتصفح الألعاب المحفوظة والإعدادات بعد أسبوع بلا زيارة. النسخة المثبتة تحتفظ بها.
install-touch = المس «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية»، وافتح الموقع من هناك. وقبل الإصدار 18.4 من آي أو إس، اضبط أيضًا «القفل التلقائي» على «مطلقًا» في إعدادات الجهاز.
install-desktop = اختر «ملف»، ثم الإضافة إلى شريط التطبيقات، وافتح الموقع من هناك.
install-move = تبدأ تلك النسخة فارغة. لنقل لاعب، احفظ ملفه من «نسخ احتياطي» هنا، ثم حمّله هناك.
keep-saves = حماية الألعاب المحفوظة

## A page whose game is not running. The site builder reads these.

page-load-loading = جارٍ التحميل…
page-load-slow = ما زال تحميل { $title } جاريًا.
page-load-stalled = تحميل { $title } يستغرق وقتًا أطول من اللازم.
page-load-failed = تعذر تحميل { $title }. تحقق من الاتصال.
page-load-crashed = توقف تشغيل { $title } بسبب عطل.
page-load-press-for-hub = اضغط أي زر للرجوع إلى الألعاب.
page-load-press-to-retry = اضغط أي زر لإعادة المحاولة.
page-load-read = قراءة بدل اللعب
page-load-hub = رجوع إلى الألعاب
page-load-retry = إعادة المحاولة
page-load-too-old = هذا المتصفح أقدم من أن يشغّل هذه الألعاب. يلزم سفاري 15.4 (آي أو إس 15.4) أو كروم 100، أو إصدار أحدث.
page-load-no-webassembly = تحتاج هذه الألعاب إلى ويب أسمبلي، وهو معطل في هذا المتصفح. في آيفون وآيباد، يعطله «نمط المنع».

## Desktop programs

desktop-no-backup = لا توجد نسخة احتياطية في التنزيلات. ضع نسخة هناك، أو اسحبها إلى هذه النافذة.
desktop-not-written = تعذر حفظ الملف
desktop-drop-file = اسحب الملف إلى هذه النافذة
desktop-no-browser = لا يمكن فتح هذا إلا في متصفح
