announcement-opt-out = Это объявление. Их можно отключить.
