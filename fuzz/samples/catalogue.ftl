# A few phrases of each kind.
language = fr
-unit = seconde
pair = { $first } : { $second }
seconds =
    { $count ->
        [0] aucune { -unit }
        [one] { $count } { -unit }
       *[other] { NUMBER($count, maximumFractionDigits: 1) } secondes
    }
selected = { $label } choisi
paused = { pause }
pause = {"["}Pause]
page = Page { $page } sur { $pages }
hint-spoken = { $does }, { $control }
