language = ja
language-name = 日本語
