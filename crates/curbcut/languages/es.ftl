language = es
language-name = Español
