language = de
language-name = Deutsch
