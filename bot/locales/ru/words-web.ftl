command-signin = вход | войти
command-sessions = сеансы
command-signout = выход
