language = ar
language-name = العربية
