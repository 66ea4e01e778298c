language = fr
language-name = Français
