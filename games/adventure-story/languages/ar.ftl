### Arabic (Modern Standard). Model-translated: no native speaker has reviewed it.
### Buttons are verbal nouns. Where the player must be addressed, it is in the masculine singular.
### The people say "you" to Ines in the feminine singular, with a polite title. An Arabic verb shows gender,
### so the letter is addressed "to the hand that winds the clock", and Marit's letter and card never say "you".

title = الرسالة الضالة
summary = قصة للّعب أو للقراءة

## Speakers

speaker-ines = إيناس
speaker-conductor = المفتش
speaker-porter = الحمّال
speaker-tomas = توماس
speaker-marit = ماريت
quoted = «{ $text }»
line = { $speaker }: { $text }

## CHAPTER 1
## Ines wakes in a railway carriage at night. This chapter teaches the controls.

chapter-night-train-title = قطار الليل

## The story begins

beat-wake-1-narrator = استيقظتُ في الظلام، في آخر قطارات السنة. وفي مكان ما قرب مرفقي، كان مصباح يوشك أن ينطفئ.

## She turns up the lamp

beat-light-lamp-hint = الظلام شديد، وهناك مصباح.
beat-light-lamp-1-narrator = قوّيتُ ضوء المصباح. كانت الرسالة على الطاولة، حيث غلبني النوم فوقها. وكان العنوان باهتًا يحتاج إلى نظرة عن قرب.

## She looks at the letter

beat-read-address-hint = الرسالة تحتاج إلى نظرة، لا إلى من يأخذها.
beat-read-address-1-narrator = «إلى اليد التي تملأ الساعة، محطة فارن». بلا اسم. أُرسلت قبل واحد وثلاثين عامًا، وأعادها كل ساعي بريد منذ ذلك الحين.
beat-read-address-2-narrator = كنتُ آخر موظفة في مكتب الرسائل الضالة. وقد أغلق أبوابه يوم الجمعة، وأدراجه كلها فارغة إلا واحدًا.

## She takes the letter

beat-take-letter-hint = لا يصح ترك الرسالة في قطار.
beat-take-letter-too-soon = ليس بعد. أردتُ نظرة أخرى على ذلك العنوان.
beat-take-letter-1-narrator = وضعتُها في الحقيبة. فأنا لا أحب أن أترك عملًا ناقصًا. ومن خلفي، سعل أحدهم سعلة رسمية.
keepsake-letter-name = الرسالة
keepsake-letter-look = إلى اليد التي تملأ الساعة، محطة فارن.

## She talks to the conductor

beat-meet-conductor-hint = أحدهم ينتظر من ينتبه إليه.
beat-meet-conductor-1-conductor = محطة فارن بعد خمس دقائق، إن كنتِ متأكدة. التذكرة من فضلكِ.
beat-meet-conductor-2-narrator = لم تكن في معطفي، ولا في قفازي. لقد وجدتُ عناوين في أكياس بريد محترقة، وها أنا لا أذكر أين وضعتُها. ما كان أحوجني إلى تلميح.

## The player asks for a hint

beat-remember-1-narrator = فكّري يا إيناس. ماذا تفعل الموظفة بأي قطعة صغيرة من الورق المقوى؟ تحفظ بها صفحتها. كان كتابي على المقعد.

## She opens the book

beat-find-ticket-hint = التذكرة تصلح علامة بين صفحات كتاب.
beat-find-ticket-1-narrator = الصفحة التسعون. وبحكم العادة وحدها، وضعتُ التذكرة في الحقيبة فورًا، والمفتش يشيّعها بعينيه.
keepsake-ticket-name = التذكرة
keepsake-ticket-look = ذهاب فقط. لم أفكر في ذلك كما ينبغي.

## She gives the conductor the ticket

beat-show-ticket-hint = التذكرة في الحقيبة. والمفتش يود رؤيتها.
beat-show-ticket-1-narrator = أخرجتُها من جديد، فثقبها.
beat-show-ticket-2-conductor = لم ينزل أحد في فارن منذ توقفت الساعة. نمر بها عائدين في السادسة صباحًا. آخر الممر يا سيدتي.

## She walks to the end of the aisle

beat-walk-aisle-hint = الباب على بُعد خطوات.
beat-walk-aisle-1-narrator = مشيتُ إلى آخر العربة، والمكابح تشد قبضتها.

## She opens the door

beat-leave-train-hint = القطار لن ينتظر.
beat-leave-train-1-narrator = فتحتُ الباب، فدخل البرد ليتفحصني.

## Chapter 1, things to use: Carriage

place-carriage-name = العربة
place-carriage-description = عربة خشبية، والثلج يمر خلف النافذة.

thing-lamp-verb = تقوية
thing-lamp-name = المصباح
thing-lamp-look = خرزة من لهب أزرق، تكاد تنطفئ.
thing-lamp-later = من نحاس السكك الحديدية، رقّ من كثرة التلميع.
thing-lamp-idle = كان يعطي كل ما عنده.

thing-letter-verb = أخذ
thing-letter-name = الرسالة
thing-letter-look = لانت زواياها بعد واحد وثلاثين عامًا في دُرج.
thing-letter-not-yet = على الطاولة شيء شاحب. كنتُ أحتاج إلى مزيد من الضوء.

thing-window-verb = تنظيف
thing-window-name = النافذة
thing-window-look = صنوبر، وثلج، ووجهي أنا، وعليه أمارات الشك.
thing-window-not-yet = صنوبر وثلج، يمران في الظلام.
thing-window-idle = مزيد من الصنوبر.

thing-conductor-verb = محادثة
thing-conductor-name = المفتش
thing-conductor-look = كان له هدوء رجل لم يصل قط قبل موعده.
thing-conductor-later = كان يتظاهر بأن أمري لا يحيره.
thing-conductor-idle = التذكرة من فضلكِ. لا داعي للعجلة. أو ربما قليلًا.

thing-book-verb = فتح
thing-book-name = الكتاب
thing-book-look = «دليل الوديان العليا». كان نصيب فارن منه سطرًا واحدًا.
thing-book-not-yet = دليلي السياحي، وفيه علامة تحفظ صفحتي. لم تكن بي حاجة إليه بعد.
thing-book-idle = «محطة فارن: لا طعام ولا شراب».

thing-aisle-verb = الذهاب إلى
thing-aisle-name = آخر الممر
thing-aisle-look = شريط من سجاد بالٍ، يؤدي إلى الباب.
thing-aisle-not-yet = لم يكن للوقوف عند الباب معنى بعد.
thing-aisle-idle = وقفتُ هناك أتمايل.

thing-door-verb = فتح
thing-door-name = باب العربة
thing-door-look = صقيع على الزجاج من الداخل.
thing-door-not-yet = كان القطار لا يزال يسير، ولم يثقب أحد تذكرتي.

## Chapter 1, scenery

sight-seat-name = المقعد
sight-seat-look = كان قد اتخذ شكلي، في مكان ما بعد ملتقى الخطوط.
sight-table-name = الطاولة
sight-table-look = عليها دوائر أربعين عامًا من شاي الآخرين.
sight-rack-name = رف الأمتعة
sight-rack-look = حقيبة سفر واحدة وقبعة واحدة. لم يستغرق حزم الأمتعة طويلًا.
sight-poster-name = الملصق
sight-poster-look = «زوروا الوديان العليا». ولم يذكر السبب.
sight-far-window-name = النافذة البعيدة
sight-far-window-look = الصنوبر نفسه، أبكر بلحظة.

## CHAPTER 2
## The halt, at midnight, in snow. Ines must thaw the gate to the clock tower.

chapter-varn-halt-title = محطة فارن

## She is left on the platform

beat-arrive-1-narrator = مضى القطار بأضوائه صاعدًا في الوادي. كانت محطة فارن رصيفًا، ومصباحًا، وبرج ساعة أفخم بكثير مما تستحق، توقفت عقاربه عند الرابعة وعشر دقائق.

## She talks to the porter

beat-meet-porter-hint = لا بد أن الحمّال يعرف اليد التي تملأ الساعة.
beat-meet-porter-1-porter = مساء الخير يا سيدي. أو يا سيدتي. أم أنه الحليب؟
beat-meet-porter-2-ines = بل البريد. أين اليد التي تملأ الساعة؟
beat-meet-porter-3-porter = لا أحد يملؤها. توماس يسكن فوق، خلف بوابة الحديقة، لكنه لا يملؤها. والبوابة متجمدة، بالمناسبة. كنتُ سأغلي لكِ ماء في الغلاية، لولا أني لا أجرؤ على إشعال عود ثقاب من غير نظارتي.
beat-meet-porter-4-porter = استعارها تلاميذ المدرسة. قالوا إنها لسيد في الساحة.

## She may ask him about the clock

beat-ask-clock-topic = الساعة
beat-ask-clock-1-ines = لماذا توقفت الساعة؟
beat-ask-clock-2-porter = تلك كانت ساعة ماريت. تملؤها كل صباح، وتغني على الدَّرَج. ثم مرضَتْ ماريت ذات شتاء، وبعدها ترك توماس الساعة حتى توقفت. وصلَتْ إلى الرابعة وعشر دقائق، وكفى.

## She may ask him about Tomas

beat-ask-tomas-topic = توماس
beat-ask-tomas-1-ines = ألا ينزل توماس أبدًا؟
beat-ask-tomas-2-porter = أرفع إليه مؤونته بحبل. ويعيد إليّ السلة وقد نفض الغبار عن زواياها. نحن صديقان مقربان.

## She searches the snowman

beat-take-spectacles-hint = في الساحة سيد ساكن جدًا.
beat-take-spectacles-1-narrator = السيد الوحيد في الساحة كان من ثلج. رفعتُ النظارة عن جزرته، فتقبل الأمر بصدر رحب.
keepsake-spectacles-name = النظارة
keepsake-spectacles-look = سميكة كزجاج برطمان المربى، وباردة مثله.

## She gives the porter his spectacles

beat-return-spectacles-hint = سيفرح الحمّال بما في الحقيبة.
beat-return-spectacles-1-narrator = أعدتُ إلى الحمّال نظارته.
beat-return-spectacles-2-porter = آه! ها أنتِ. وها هو الجبل. تفضلي يا آنسة، خذي علبة الثقاب. أريد أن أتفرج على كل شيء قليلًا.
keepsake-matches-name = علبة الثقاب
keepsake-matches-look = بقيت ثلاثة أعواد. يكفيني واحد.

## She uses the matches on the brazier

beat-light-brazier-hint = المجمرة جاهزة، ولا ينقصها إلا شعلة.
beat-light-brazier-1-narrator = اشتعلت المجمرة من أول عود. وصار الثلج ذهبًا على مدى ثلاثة أمتار حولها.

## She takes the kettle

beat-take-kettle-hint = الماء الساخن يبدأ بغلاية.
beat-take-kettle-1-narrator = أخذتُ الغلاية من فوق المقعد. كانت فارغة، وكان يتدلى من صنبور المحطة عمود جليد بطول ذراعي.
keepsake-kettle-name = الغلاية الفارغة
keepsake-kettle-look = منبعجة، مسودّة، جافة.

## She uses the kettle on the snowdrift

beat-fill-kettle-hint = الماء في كل أنحاء الساحة، إن جاز التعبير.
beat-fill-kettle-1-narrator = لم يكن الماء قليلًا، لمن لا يدقق في شكله. حشوتُ الغلاية من كومة الثلج.
keepsake-snow-kettle-name = غلاية الثلج
keepsake-snow-kettle-look = محشوة حتى الغطاء. كانت تريد نارًا.

## She puts the kettle on the brazier

beat-boil-kettle-hint = من الثلج والنار يأتي الماء الساخن.
beat-boil-kettle-too-soon = كانت المجمرة باردة كالثلج. لا بد من إشعالها أولًا.
beat-boil-kettle-1-narrator = وضعتُ الغلاية على الجمر، وانتظرناها معًا على أحرّ منه. فغلَتْ قبلنا.
keepsake-hot-kettle-name = الغلاية الساخنة
keepsake-hot-kettle-look = كانت تتمتم لنفسها.

## She pours the kettle over the gate

beat-thaw-gate-hint = البوابة متجمدة، والغلاية ساخنة.
beat-thaw-gate-1-narrator = صببتُ الماء على البوابة. صار الجليد شفافًا، وطقطق مرتين، ثم انزلق عن المزلاج قطعة واحدة.

## She opens the gate

beat-open-gate-hint = ستنفتح البوابة الآن.
beat-open-gate-1-narrator = انفتحت البوابة على حديقة تحت الثلج، وباب، وأربع وثمانين درجة. عددتُها. إنها عادة.

## Chapter 2, things to use: Platform

place-platform-name = الرصيف
place-platform-description = مصباح واحد، ومقعد واحد، وحمّال بجانب مجمرة باردة.

thing-timetable-verb = قراءة
thing-timetable-name = جدول المواعيد
thing-timetable-look = قطاران في اليوم، في إطار يتسع لأربعين.
thing-timetable-idle = الصاعد: قبل منتصف الليل بعشر دقائق. النازل: السادسة صباحًا. وهذا كل ما فيه.

thing-kettle-verb = أخذ
thing-kettle-name = الغلاية
thing-kettle-look = كانت تجلس على المقعد كأنها مسافرة.

thing-porter-verb = محادثة
thing-porter-name = الحمّال
thing-porter-look = رجل ضخم وديع، يضيّق عينيه نحو نقطة بجانبي.
thing-porter-later = ظل ينظر إلى الأشياء، لمجرد متعة النظر.
thing-porter-idle = نعم يا آنسة؟

thing-brazier-verb = لمس
thing-brazier-name = المجمرة
thing-brazier-look = فيها فحم وعيدان، ولم يشعلها أحد.
thing-brazier-later = اللون الدافئ الوحيد على مدى أميال.
thing-brazier-idle = كانت مكانًا مناسبًا لنار.

thing-to-yard-verb = الذهاب إلى
thing-to-yard-name = الساحة
thing-to-yard-look = درب يلتف حتى أسفل البرج.

## Chapter 2, things to use: Yard

place-yard-name = الساحة
place-yard-description = رجل ثلج، وكومة ثلج عميقة، وبوابة حديدية تحت برج الساعة.

thing-to-platform-verb = الذهاب إلى
thing-to-platform-name = الرصيف
thing-to-platform-look = آثار قدميّ، عائدة إلى المصباح.

thing-snowman-verb = تفتيش
thing-snowman-name = رجل الثلج
thing-snowman-look = رجل ثلج عليه وقار العلماء. لمع شيء فوق جزرته.
thing-snowman-later = بدا أصغر سنًا من دونها.
thing-snowman-idle = لم يبق لديه ما يصرّح به للجمارك.

thing-drift-verb = نبش
thing-drift-name = كومة الثلج
thing-drift-look = نظيفة، عميقة، وفيها ما يكفي ويزيد.
thing-drift-idle = ماء، من نوع ما. لا ينقصه إلا وعاء يحمله.

thing-gate-verb = فتح
thing-gate-name = بوابة الحديقة
thing-gate-look = كان المزلاج كتلة واحدة من الجليد.
thing-gate-later = تقطر ماء، وبها شيء من الخجل.
thing-gate-idle = متجمدة تمامًا. كانت تحتاج إلى شيء ساخن يُصب عليها.

thing-tower-verb = النداء نحو
thing-tower-name = برج الساعة
thing-tower-look = وقف العقربان عند الرابعة وعشر دقائق. وتحتهما نافذة واحدة مضاءة.
thing-tower-idle = ناديتُ. تحركت ستارة، ثم عادت إلى مكانها.

## Chapter 2, scenery

sight-lamp-room-name = غرفة المصابيح
sight-lamp-room-look = مقفلة، وتفوح منها رائحة الكيروسين. والصنبور خارجها تجمد في منتصف قطرة.
sight-trunk-name = صندوق السفر
sight-trunk-look = عليه ملصق يقول: «سيأتي صاحبه لأخذه». ولم يأتِ.
sight-bench-name = المقعد
sight-bench-look = يتسع لأربعة، أو لواحد مع الثلج.
sight-name-board-name = لافتة المحطة
sight-name-board-look = «فارن». يبدو أنهم دفعوا للخطاط بالحرف.
sight-lamp-post-name = مصباح المحطة
sight-lamp-post-look = كان يضيء الرصيف، ويترك الباقي للقمر.
sight-lantern-name = الفانوس
sight-lantern-look = كان يدل على الدرب بين الرصيف والساحة.
sight-hare-name = الأرنب
sight-hare-look = الوحيد الذي جاء لاستقبال القطار.
sight-wall-name = سور الحديقة
sight-wall-look = عليه من الجليد ما لا تتسلقه امرأة معها رسالة يجب تسليمها.

## CHAPTER 3
## The top of the tower. Tomas will not take the letter, so Ines gets the clock going.

chapter-clock-room-title = غرفة الساعة

## She reaches the top of the stairs

beat-climb-1-narrator = في الأعلى غرفة دافئة ضيقة، ورجل عجوز سمع خطواتي درجة درجة، ولم ينهض.

## She offers Tomas the letter

beat-offer-letter-hint = في الحقيبة رسالة، وقد قطعَتْ طريقًا طويلًا.
beat-offer-letter-1-narrator = مددتُ إليه الرسالة. تأمل الخط طويلًا، ثم دس يديه تحت ركبتيه.
beat-offer-letter-2-tomas = هذه إلى اليد التي تملأ الساعة. ولا يد تملأ الساعة. هذا ما قلتُه لآخر تسعة من سعاة البريد.
beat-offer-letter-3-ines = وإن ملأتْها يد؟
beat-offer-letter-4-tomas = لن تدور.
beat-offer-letter-5-narrator = لكنه التفت نحو القنطرة وهو يقولها، ولم يقل لي: لا تفعلي.

## She may ask him about Marit

beat-ask-marit-topic = ماريت
beat-ask-marit-1-ines = حدّثني عن ماريت، من فضلك.
beat-ask-marit-2-tomas = كانت لها ساعة البرج، ولي ساعات الجيب. كانت تقول إن الصبر عندي والعضلات عندها. وكانت تعرف دائمًا ما سأفعله قبل أن أفعله. كان ذلك مزعجًا جدًا.

## She may ask him about the time that the clock shows

beat-ask-time-topic = الرابعة وعشر دقائق
beat-ask-time-1-ines = لماذا الرابعة وعشر دقائق؟
beat-ask-time-2-tomas = يظن الناس أنها لحظة موتها. وما هي إلا اللحظة التي نفد فيها آخر ما ملأتْه. يومًا ونصف يوم، جلستُ أصغي إليه.

## She reads the card, which Marit wrote

beat-read-card-hint = لعل من اعتنى بالساعة ترك تعليمات بجانبها.
beat-read-card-1-narrator = كانت بجانب آلة الساعة بطاقة معلقة، بخط رسالتي نفسه. «تزييت الساعة. تعليق الثقل. أربعون دورة، بلا تردد».

## She searches the shelf

beat-take-oil-hint = البطاقة تطلب تزييت الساعة. وتوماس يحفظ أدواته في غرفة الجلوس.
beat-take-oil-1-narrator = على رف غرفة الجلوس كانت علبة زيت. والزيت جديد. لقد ظل يشتريه طوال هذه السنين.
keepsake-oil-name = علبة الزيت
keepsake-oil-look = طويلة الأنف، وممتلئة إلى نصفها.

## She oils the clock's wheels

beat-oil-wheels-hint = التروس جافة.
beat-oil-wheels-1-narrator = أعطيتُ كل ترس قطرة.
beat-oil-wheels-2-tomas = المحاور، لا الأسنان!
beat-oil-wheels-3-narrator = كان من المستحيل أن يراني من مكانه.

## She lifts the teapot

beat-take-bob-hint = ثقل البندول مستدير ومسطح ونحاسي. وكذلك قاعدة إبريق الشاي.
beat-take-bob-1-narrator = تحت إبريق الشاي كان قرص نحاسي، في ظهره خطاف. لقد وضعه حيث لا مفر من أن يراه كل يوم.
keepsake-bob-name = القرص النحاسي
keepsake-bob-look = ثقيل، في ظهره خطاف، وعلى وجهه بقعة شاي.

## She hangs the disc on the pendulum

beat-hang-bob-hint = في البندول حلقة فارغة.
beat-hang-bob-1-narrator = علّقتُ القرص بخطافه في البندول. فتلقى الحِمل كما يتلقى حصان العربة طوقه.

## She talks to Tomas again

beat-ask-for-crank-hint = لا ينقص إلا ذراع التدوير، ولا يمكن أن تكون إلا عند شخص واحد.
beat-ask-for-crank-1-narrator = بقيَتْ ذراع التدوير. ولي حاسة لا تخطئ أماكن الأشياء، فذهبتُ ووقفتُ أمامه.
beat-ask-for-crank-2-tomas = إن ملأتِها أنتِ، انتهى ما ملأتْه هي. وستصير مجرد ساعة.
beat-ask-for-crank-3-ines = إنها الآن مجرد ساعة. وكانت من قبل هي الوقت.
beat-ask-for-crank-4-narrator = بعد حين، أدخل يده في سترته الصوفية. كانت ذراع التدوير دافئة.
keepsake-crank-name = ذراع التدوير
keepsake-crank-look = تآكل مقبضها حتى أخذ شكل يد أصغر.

## She uses the crank on the drum

beat-wind-clock-hint = في البكرة وتد مربع.
beat-wind-clock-1-narrator = أربعون دورة. وبلا تردد. مال البندول، ثم عاد، وبدأ البرج كله، في هدوء، يَعُدّ.

## She offers the letter again, and it is hers to read

beat-deliver-letter-hint = هناك يد ملأت الساعة. يمكن الآن تسليم الرسالة.
beat-deliver-letter-too-soon = هز رأسه رافضًا. لم تكن الساعة قد دارت بعد.
beat-deliver-letter-1-narrator = مددتُ إليه الرسالة من جديد. كان وجهه مبللًا، وكان على وشك أن يبتسم.
beat-deliver-letter-2-tomas = اقرئي الظرف يا سيدة البريد. ليست يدي التي ملأت الساعة.
beat-deliver-letter-3-narrator = طوال ستة وعشرين عامًا، لم أفتح رسالة موجهة إليّ. ولم أحسن فتح الظرف.
beat-deliver-letter-4-marit = تحية إلى يد لا أعرفها. سيترك الساعة تتوقف، ولن يقبل هذه الرسالة من أحد. ولذلك ستدور الرسالة وتدور، حتى تصادف رأسًا عنيدًا كرأسه.
beat-deliver-letter-5-marit = ما دامت الرسالة قد فُتحت، فقد سلّم ذراع التدوير. شكرًا. والمطلوب الآن إنزاله على ذلك الدَّرَج، وإجباره على أكل بيضة. وهناك كرسي، لمن يريده. فما صُنع إلا للجلوس.

## She looks at the empty chair

beat-look-at-chair-hint = ذكرت الرسالة كرسيًا. إنه يستحق نظرة.
beat-look-at-chair-1-narrator = ألقيتُ نظرة على الكرسي. نهض توماس، وأخذ الوشاح الأحمر عن ظهر الكرسي، ولفه حول عنقه.
beat-look-at-chair-2-tomas = ماذا تقول ماريت؟
beat-look-at-chair-3-ines = تقول: بيضة.

## Chapter 3, things to use: Parlour

place-parlour-name = غرفة الجلوس
place-parlour-description = مدفأة، وكرسيان بمساند، ورجل عجوز في أحدهما.

thing-shelf-verb = تفتيش
thing-shelf-name = الرف
thing-shelf-look = أدوات صغيرة، مرتبة حسب الحجم. وبينها شيء له أنف طويل من الصفيح.
thing-shelf-later = أدوات صغيرة، ودائرة نظيفة حيث كانت العلبة.
thing-shelf-idle = كانت البقية أدق من أن تلمسها موظفة.

thing-tomas-verb = محادثة
thing-tomas-name = توماس
thing-tomas-look = مرتب جدًا، كغرفة لا يستعملها أحد.
thing-tomas-later = كان رأسه مائلًا. كان يَعُدّ.
thing-tomas-idle = نعم يا سيدتي؟ لم تصعدي كل هذا من أجل المنظر.

thing-teapot-verb = رفع
thing-teapot-name = إبريق الشاي
thing-teapot-look = كان يقف على شيء مستدير ونحاسي، أفخم من أن يكون لإبريق شاي.
thing-teapot-later = صار يقف على الطاولة العارية، ولم يضره ذلك في شيء.
thing-teapot-idle = شاي طال نقعه، ولا يكفي إلا واحدًا.

thing-chair-verb = الجلوس على
thing-chair-name = الكرسي الفارغ
thing-chair-look = يُنفض عنه الغبار كل يوم. وعلى ظهره وشاح أحمر.
thing-chair-idle = إلا ذلك الكرسي. لم يكن بحاجة إلى أن يقولها.

thing-to-works-verb = الذهاب إلى
thing-to-works-name = آلة الساعة
thing-to-works-look = خلف القنطرة، كان القمر يدخل من وجه الساعة.

## Chapter 3, things to use: Clockwork

place-works-name = آلة الساعة
place-works-description = تروس نحاسية ضخمة، ساكنة أمام وجه الساعة المضاء بالقمر.

thing-to-parlour-verb = الذهاب إلى
thing-to-parlour-name = غرفة الجلوس
thing-to-parlour-look = ضوء المدفأة، على ألواح الأرضية.

thing-card-verb = قراءة
thing-card-name = البطاقة
thing-card-look = تزييت الساعة. تعليق الثقل. أربعون دورة، بلا تردد.

thing-wheels-verb = دفع
thing-wheels-name = التروس
thing-wheels-look = لا ذرة غبار، ولا قطرة زيت.
thing-wheels-later = كانت تلمع كحجارة مبتلة.
thing-wheels-idle = تركتُ الدفع للساعة.

thing-rod-verb = أرجحة
thing-rod-name = البندول
thing-rod-look = عمود طويل، فيه حلقة فارغة حيث ينبغي أن يتدلى ثقله.
thing-rod-later = عاد كاملًا، وبقعة الشاي إلى جهة الحائط.
thing-rod-idle = تأرجح مرتين، ثم عدل عن رأيه.

thing-drum-verb = تدوير
thing-drum-name = بكرة الحَبْل
thing-drum-look = وتد مربع، مصنوع لذراع التدوير.
thing-drum-later = التف عليها الحَبْل حتى امتلأت. تكفي يومًا وليلة.
thing-drum-idle = لم تنفع معها الأصابع.

## Chapter 3, scenery

sight-workbench-name = طاولة العمل
sight-workbench-look = ستة أدراج من ساعات الآخرين، أصلحها كلها، ولم يردّ منها واحدة.
sight-tower-window-name = النافذة
sight-tower-window-look = من هنا كان يرى كل من لم ينزل من القطار.
sight-portrait-name = الصورة
sight-portrait-look = امرأة صغيرة الجسم بوشاح أحمر، توشك أن تقول شيئًا.
sight-stove-name = المدفأة
sight-stove-look = الشيء الوحيد في البرج الذي لم يُترك ليتوقف.
sight-dial-name = وجه الساعة
sight-dial-look = من الخلف، كانت الثامنة إلا عشر دقائق. ولم يكن ذلك أفضل.
sight-ladder-name = السُّلّم
sight-ladder-look = كان يصعد إلى الجرس. وقد كفتني أربع وثمانون درجة.
sight-bell-name = الجرس
sight-bell-look = كان يحبس أنفاسه منذ واحد وثلاثين عامًا.
sight-stairs-name = الدَّرَج
sight-stairs-look = لم أصعد كل تلك الدرجات لأنزل والعمل ناقص.

## CHAPTER 4
## The platform at dawn. The player chooses one of two endings.

chapter-first-light-title = أول الفجر

## She and Tomas come down from the tower

beat-descend-1-narrator = لم نبلغ الأرض إلا قبيل السادسة، مع الاستراحات. وعلى طول الوادي، كان الناس قد خرجوا بثياب النوم ليضبطوا ساعاتهم.

## She talks to Tomas

beat-breakfast-hint = عند توماس ما يقوله.
beat-breakfast-1-tomas = لا بد من ملء الساعة كل يوم، كما تعلمين. وليست عندي العضلات. أقول هذا للعلم فقط.
beat-breakfast-2-narrator = كان القطار النازل قد وصل، ووقف يلتقط أنفاسه. مكتبي مغلق، وحقيبتي فارغة. ولأول مرة، لم يكتب أحد إلى أين يجب أن أذهب.

## She may ask the porter about the post

beat-ask-post-topic = البريد
beat-ask-post-1-ines = هل يصلكم بريد كثير هنا؟
beat-ask-post-2-porter = في غرفة المصابيح كيس رسائل لم يعرف أحد لعناوينها رأسًا من ذيل. له هناك سنوات. لا أظن أن هذا من اختصاصكِ.

## One ending: she boards the train

beat-go-home-hint = ركوب القطار، أو البقاء. كلاهما نهاية.
beat-go-home-too-soon = لم يكن لي أن أرحل من غير كلمة لتوماس.
beat-go-home-1-narrator = ركبتُ القطار. وحين تحرك، دقت الساعة السادسة، وظل وشاح أحمر يعلو ويهبط حتى حجبه الصنوبر.
beat-go-home-2-narrator = الحمّال هو من يملأ الساعة الآن. وتوماس يكتب إليّ كل أسبوع، ليخبرني كم يسيء ملأها. لا يكتب على الظرف أكثر من «إلى الرأس العنيد»، ولم تضل له رسالة حتى اليوم.

## The other ending: she stays

beat-stay-too-soon = كان توماس يحاول لفت انتباهي.
beat-stay-1-narrator = قلتُ للمفتش إني لم أدفع إلا ثمن الذهاب. دقت الساعة السادسة، وغادر القطار في موعده، لأول مرة منذ واحد وثلاثين عامًا.
beat-stay-2-narrator = إنها أربع وثمانون درجة، وأربعون دورة. والكرسي مريح جدًا. وإن شئتم مراسلتي، فأنتم تعرفون العنوان.

## Chapter 4, things to use: Platform at dawn

place-dawn-name = الرصيف عند الفجر
place-dawn-description = ثلج وردي، ورجلان يفطران، والقطار النازل ينتظر.

thing-train-verb = ركوب
thing-train-name = القطار النازل
thing-train-look = المفتش نفسه، يمسك الباب نفسه.

thing-dawn-tomas-verb = محادثة
thing-dawn-tomas-name = توماس
thing-dawn-tomas-look = في الهواء الطلق، كان أطول.
thing-dawn-tomas-idle = إنها بيضة لا عيب فيها. لا تخبريها بذلك.

thing-dawn-porter-verb = محادثة
thing-dawn-porter-name = الحمّال
thing-dawn-porter-look = كان يقلي البيض على مجرفة الفحم.
thing-dawn-porter-idle = بقيَتْ بيضة يا آنسة، تفضلي.

thing-path-verb = البقاء في
thing-path-name = برج الساعة
thing-path-look = السادسة إلا دقيقتين، وهي صادقة.

## Chapter 4, scenery

sight-engine-name = القاطرة
sight-engine-look = وقفَتْ تنفث البخار، كفرس تعرف طريق البيت.
sight-dawn-lamp-room-name = غرفة المصابيح
sight-dawn-lamp-room-look = بدأ الصنبور خارجها يقطر.
sight-notice-name = جدول المواعيد
sight-notice-look = النازل: السادسة صباحًا. ولأول مرة، كان ذلك سيصدق.
sight-dawn-bench-name = المقعد
sight-dawn-bench-look = أزاح أحدهم الثلج عن أحد طرفيه.
sight-dawn-name-board-name = لافتة المحطة
sight-dawn-name-board-look = «فارن». صارت الكلمة تشبه عنوانًا.
sight-fire-name = المجمرة
sight-fire-look = ما زالت مشتعلة، من عودي الواحد.
sight-dawn-hare-name = الأرنب
sight-dawn-hare-look = سهر ليرى كيف تنتهي الأمور.
sight-dawn-snowman-name = رجل الثلج
sight-dawn-snowman-look = لم يتقبل الشروق بصدر رحب.

## Menus

subtitle = قصة قصيرة، للّعب أو للقراءة
play = بدء اللعب
continue = متابعة
chapters = الفصول
numbered-chapter = { $number }. { $title }
earlier = موضعي السابق
forget-question = لا يمكن حفظ إلا موضع واحد. هل تتخلى عن موضعك السابق في فصل «{ $title }»؟
restart-question = بدء هذا الفصل من جديد؟
restart-warning = لا يمكن حفظ إلا موضع سابق واحد.
new-refused = هناك موضع سابق محفوظ، لذا تستمر هذه القصة. لبدئها من جديد، اختر «{ chapters }».
progress-reset = تم حذف التقدم
guided = المهم فقط
guided-description = عند التشغيل، لا يظهر إلا ما تتقدم به القصة، لمن يتعبه البحث.
help = استخدم الأشياء، وانظر إليها، وتحدث إلى الناس. لاستخدام شيء من الحقيبة، خذه في يدك، ثم اختر ما تستخدمه معه. زر «{ hint }» يلمّح أولًا، ثم يذكر الخطوة بعينها. لا خسارة هنا، ولا حد للوقت.
the-end = النهاية
ending = وصلت الرسالة. وللفصل الأخير نهاية أخرى.
last-chapter-again = إعادة الفصل الأخير

## In a scene
##
## Some phrases here are given ids, which a translation may select on, to agree in gender or case.
## A keepsake's id is one of: ticket, spectacles, matches, kettle, snow-kettle, hot-kettle, oil, bob, crank, letter.
## A thing's id is the middle of its keys above, less any "dawn-": lamp, to-yard, tomas and so on.

status = الفصل { $number }، { $title }
status-in-hand = { $chapter }. في اليد: { $name }
bag = الحقيبة
hint = تلميح
put-away = إرجاع للحقيبة
again = إعادة الكلام
give-to =
    { $keepsake ->
        [bob] تقديمه إلى
       *[other] تقديمها إلى
    }
use-on =
    { $keepsake ->
        [bob] استخدامه مع
       *[other] استخدامها مع
    }
gained = في الحقيبة: { $name }
in-hand = في اليد: { $name }.
was-put-away =
    { $keepsake ->
        [bob] عاد إلى الحقيبة
       *[other] عادت إلى الحقيبة
    }
no-use = لا حاجة لي بهذا.
no-good =
    { $keepsake ->
        [bob] ما كان ذلك لينفع. أعدتُه إلى الحقيبة.
       *[other] ما كان ذلك لينفع. أعدتُها إلى الحقيبة.
    }
empty-bag = الحقيبة فارغة
busy = لحظة
not-now = هذا غير ممكن الآن

## The second hint, which tells the player the very button to choose

step-use = اختر «{ $verb } { $name }».
step-look = ألقِ نظرة على { $name }.
step-hold = اختر «{ bag }»، ثم «{ $name }».
step-put-away = اختر «{ put-away }».

## Captions of sounds, for a player who cannot hear them

sound-rails = عجلات على القضبان
sound-flame = لهب يشتعل
sound-whistle = الغلاية تصفر
sound-ice = جليد يتشقق
sound-clock = الساعة تتكتك، ثم تدق
sound-marit = لحن ماريت
sound-found = العثور على شيء

## The prose page

prose-chapter = الفصل { $number }: { $title }
prose-speaker = { $speaker }:
prose-other-ending = أو لعلها انتهت هكذا
prose-play-link = اللعب بدل القراءة
prose-hub-link = كل الألعاب
prose-next = التالي
prose-again = إعادة
prose-previous = السابق
prose-play = إلى اللعبة
prose-help = القصة كاملة، للقراءة أو للاستماع. زر «{ prose-next }» يقرأ الفقرة التالية.
prose-beginning = هذه هي البداية
prose-missing = ليس في القصة هذا الموضع
